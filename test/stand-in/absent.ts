import { absentExports } from "./core/unimplemented";

// The rest of Obsidian's exports. To implement one, take it off this list.
// prettier-ignore
export const {
	AbstractInputSuggest, addIcon, arrayBufferToBase64, arrayBufferToHex, base64ToArrayBuffer,
	BasesEntry, BasesEntryGroup, BasesQueryResult, BasesView, BasesViewConfig, BooleanValue,
	ColorComponent, DateValue, displayTooltip, DurationValue, EditableFileView, editorEditorField,
	EditorSuggest, editorViewField, FileValue, finishRenderMath, getBlobArrayBuffer, getIconIds,
	hexToArrayBuffer, HoverPopover, htmlToMarkdown, HTMLValue, IconValue, ImageValue,
	iterateCacheRefs, iterateRefs, LinkValue, ListValue, livePreviewState, loadMathJax, loadMermaid,
	loadPrism, MarkdownEditView, MarkdownPreviewRenderer, MarkdownPreviewView,
	MarkdownRenderChild, MarkdownRenderer, MenuSeparator, moment, MomentFormatComponent,
	NotNullValue, NullValue, NumberValue, ObjectValue, parsePropertyId, PopoverState,
	PopoverSuggest, prepareSimpleSearch, PrimitiveValue, ProgressBarComponent, QueryController,
	RegExpValue, RelativeDateValue, removeIcon, RenderContext, renderMath, request, requestUrl,
	sanitizeHTMLToDom, SecretComponent, SettingPage, SliderComponent, sortSearchResults,
	StringValue, stripHeadingForLink, TagValue, Tasks, TExternalFile, UrlValue, Value,
	WorkspaceContainer, WorkspaceFloating, WorkspaceItem, WorkspaceMobileDrawer, WorkspaceParent,
	WorkspaceRibbon, WorkspaceRoot, WorkspaceSidedock, WorkspaceSplit, WorkspaceTabs,
	WorkspaceWindow,
} = absentExports;
