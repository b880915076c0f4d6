import './key.css';

export { KeyForm as Form } from './KeyForm.tsx';
export { KeyScreen as Screen } from './KeyScreen.tsx';
