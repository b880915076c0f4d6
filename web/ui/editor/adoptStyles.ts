/**
 * CodeMirror writes its styles into a `<style>` element, which the content security policy forbids.
 * This sends them to a constructed sheet instead, as it does by itself only inside a shadow root.
 */
import { StyleModule } from 'style-mod';

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

StyleModule.mount = (_root, modules) => {
  const rules = [modules].flat().map((module) => module.getRules());
  // An adopted sheet comes last, so only a layer lets the page's own rules win.
  sheet.replaceSync(`@layer editor { ${rules.join('\n')} }`);
};
