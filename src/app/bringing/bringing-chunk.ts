export { BookPage } from './BookPage';
export { CopyPage } from './CopyPage';
export { PreviewTray } from './PreviewTray';
export { previewOf } from './preview';
