// React's renderer is a chunk of its own, which is evaluated while the last sheet is being read.
export { createRoot } from 'react-dom/client';
