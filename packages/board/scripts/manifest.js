// Writes the custom-elements manifest from the element's types and styles. It runs after `svelte-package`.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { ATTRIBUTES, attributeOf } from '../dist/element/properties.js';

const read = (name) => readFileSync(`src/${name}`, 'utf8');
const api = ts.createSourceFile('api.ts', read('element/api.ts'), ts.ScriptTarget.Latest, true);

const interfaceNamed = (name) => api.statements.find((statement) => statement.name?.text === name);
const membersOf = (name) => interfaceNamed(name).members;
const described = (node) => ({ name: node.name.text, description: node.jsDoc?.at(-1).comment });
const typeOf = (node) => ({ text: node.type.getText() });
const typed = (node) => ({ ...described(node), type: typeOf(node) });

const properties = membersOf('BoardProperties').map(typed);
const components = readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.svelte'));
const cssProperties = new Set(components.flatMap((name) => read(name).match(/--patience-[a-z-]+/g) ?? []));

const element = {
  kind: 'class',
  ...described(interfaceNamed('PatienceBoardElement')),
  customElement: true,
  tagName: 'patience-board',
  superclass: { name: 'HTMLElement', package: 'global:' },
  attributes: Object.entries(ATTRIBUTES).map(([name, fieldName]) => ({
    ...properties.find((field) => field.name === fieldName),
    name,
    fieldName,
  })),
  members: [
    ...properties.map((field) => ({ kind: 'field', ...field, attribute: attributeOf(field.name) })),
    ...membersOf('BoardState').map((node) => ({ kind: 'field', ...typed(node), readonly: true })),
    ...membersOf('BoardMethods').map((node) => ({
      kind: 'method',
      ...described(node),
      parameters: node.parameters.map((parameter) => ({ ...typed(parameter), optional: !!parameter.questionToken })),
      return: { type: typeOf(node) },
    })),
  ],
  events: membersOf('BoardEvents').map(typed),
  cssProperties: [...cssProperties].sort().map((name) => ({ name })),
};

const definition = { kind: 'custom-element-definition', name: element.tagName, declaration: { name: element.name } };
const script = { kind: 'javascript-module', path: 'dist/patience-board.js' };
const manifest = { schemaVersion: '2.1.0', modules: [{ ...script, declarations: [element], exports: [definition] }] };
writeFileSync('dist/custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);
