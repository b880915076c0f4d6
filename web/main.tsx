import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { StepperView } from './architectures/StepperView.tsx';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');
createRoot(root).render(
  <StrictMode>
    <StepperView />
  </StrictMode>,
);
