import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { keepOffline } from '../ui/offline.ts';
import { dismissNotices } from '../ui/notices.ts';
import { isPictureFrame, offerToExporter } from '../ui/pictureFrame.ts';
import '../ui/theme.css';
import '../ui/controls.css';
import '../ui/figure.css';
import '../ui/viewFrame.css';
import '../ui/fields.css';
import '../ui/deck/deck.css';
import '../ui/shortScreen.css';

// A notice is about the link that raised it. Registered first, so that a new link's notice stays.
window.addEventListener('popstate', dismissNotices);

offerToExporter();
if (!isPictureFrame()) keepOffline();

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
