export { BookPage } from './BookPage';
export { PaperPage } from './PaperPage';
export { PreviewTray } from './PreviewTray';
export { previewOf } from './preview';
