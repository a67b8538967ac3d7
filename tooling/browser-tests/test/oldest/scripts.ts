// Only types can tell `URLSearchParams.size` from `Map.size`, and ESLint's parsers give them for Svelte files too.
import { ESLint } from 'eslint';
import svelte from 'eslint-plugin-svelte';
import ts from 'typescript';
import tseslint from 'typescript-eslint';
import { tooNew } from './support.js';

/** The names under which MDN may list a member of a type: "ArrayConstructor" and "ReadonlyArray" are both "Array". */
function namesOfMember(type: string, member: string) {
  const owner = type.replace(/^Readonly|Constructor$/, '').replace(/^(Big)?(Int|Uint|Float)\d+\w*Array$/, 'TypedArray');
  return [`javascript.builtins.${owner}.${member}`, `api.${owner}.${member}`, `api.${owner}.${member}_static`];
}

const lineage = (type: ts.Type): ts.Type[] => [type, ...(type.getBaseTypes() ?? []).flatMap(lineage)];

const rule = {
  create(context) {
    const { program, esTreeNodeToTSNodeMap: tsNodes } = context.sourceCode.parserServices;
    const checker: ts.TypeChecker = program.getTypeChecker();

    function check(node, name: string, symbol: ts.Symbol | undefined, holder?: ts.Type) {
      const declaration = symbol?.declarations?.find((one) => program.isSourceFileDefaultLibrary(one.getSourceFile()));
      if (!declaration) return;
      // The interface, namespace or `declare var` that declares it. MDN files a mixin's members under its users.
      const owner = ts.findAncestor(declaration.parent, (above) => 'name' in above)?.name?.text;
      const owners = [owner, ...(holder ? lineage(holder) : []).map((type) => type.symbol?.name)].filter(Boolean);
      const globals = [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`];
      const candidates = [...owners.flatMap((type) => namesOfMember(type, name)), ...(owner ? [] : globals)];
      for (const message of tooNew(candidates)) context.report({ node, message });
    }

    function checkMember(node, object) {
      if (!tsNodes.get(object)) return;
      const holder = checker.getApparentType(checker.getTypeAtLocation(tsNodes.get(object)).getNonNullableType());
      check(node, node.name, holder.getProperty(node.name), holder);
    }

    return {
      'MemberExpression[computed=false] > Identifier.property': (node) => checkMember(node, node.parent.object),
      'ObjectPattern > Property[computed=false] > Identifier.key': (node) => checkMember(node, node.parent.parent),
      'Identifier.callee, Identifier.object'(node) {
        if (tsNodes.get(node)) check(node, node.name, checker.getSymbolAtLocation(tsNodes.get(node)));
      },
    };
  },
};

/** Each use, in these files, of a built-in object or web API that one of the oldest browsers lacks. */
export async function tooNewInScripts(root: string, files: string[]) {
  const parserOptions = { projectService: true, extraFileExtensions: ['.svelte'], parser: tseslint.parser };
  const eslint = new ESLint({
    cwd: root,
    overrideConfigFile: true,
    allowInlineConfig: false,
    overrideConfig: [
      { files: ['**/*.ts'], languageOptions: { parser: tseslint.parser } },
      ...svelte.configs.base,
      {
        languageOptions: { parserOptions },
        plugins: { oldest: { rules: { rule } } },
        rules: { 'oldest/rule': 'error' },
      },
    ],
  });
  const results = await eslint.lintFiles(files);
  return results.flatMap(({ filePath, messages }) =>
    messages.map(({ line, message }) => ({ feature: message, place: `${filePath}:${line}` })),
  );
}
