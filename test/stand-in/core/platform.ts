export type PlatformName = "desktop" | "mobile";

export function describePlatform(name: PlatformName, isPhone = name === "mobile") {
	const isDesktop = name === "desktop";

	return {
		isDesktop,
		isDesktopApp: isDesktop,
		isLinux: isDesktop,
		isMobile: !isDesktop,
		isMobileApp: !isDesktop,
		isAndroidApp: !isDesktop,
		isPhone,
		isTablet: !isDesktop && !isPhone,
		isIosApp: false,
		isMacOS: false,
		isWin: false,
		isSafari: false,
		resourcePathPrefix: isDesktop ? "app://stand-in/" : "file:///",
	};
}

/** Describes the app that started last. A loaded `main.js` is given its own app's copy. */
export const Platform = describePlatform("desktop");

export const apiVersion = "1.13.7";

export function requireApiVersion(version: string): boolean {
	return apiVersion.localeCompare(version, "en", { numeric: true }) >= 0;
}

export function getLanguage(): string {
	return "en";
}
