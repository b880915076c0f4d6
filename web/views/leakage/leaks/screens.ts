import './leaks.css';

export { Form } from './Form.tsx';
export { Screen } from './Screen.tsx';
