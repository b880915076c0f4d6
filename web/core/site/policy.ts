/** The content security policy. It is written into the built page, and `serve` sends it too. */
export const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // A figure is loaded as an image when it is saved as a PNG or put in a report.
  "img-src 'self' blob: data:",
  // A lesson's exported pictures show the site's own views in a frame.
  "frame-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
