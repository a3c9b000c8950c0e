// Turns solution.ts into solution.js and its source map. Types are not checked, since the
// declarations that a judge has for Node and its libraries may not be here.
'use strict';

const { existsSync, readFileSync, realpathSync, writeFileSync } = require('fs');
const { join } = require('path');

const tsc = process.env.PATH.split(':').map((folder) => join(folder, 'tsc')).find(existsSync);
// Where `tsc` is only a wrapper, the library is where Debian puts it.
const library = join(realpathSync(tsc), '../../lib/typescript.js');
const ts = require(existsSync(library) ? library : '/usr/share/nodejs/typescript');

const { outputText, sourceMapText, diagnostics } = ts.transpileModule(
  readFileSync('solution.ts', 'utf8'),
  {
    fileName: 'solution.ts',
    reportDiagnostics: true,
    compilerOptions: { target: 'es2020', module: 'commonjs', esModuleInterop: true, sourceMap: true },
  },
);
for (const { file, start, messageText } of diagnostics.filter((one) => one.file)) {
  const line = file.getLineAndCharacterOfPosition(start).line + 1;
  console.log(`solution.ts:${line}: error: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
  process.exitCode = 1;
}
writeFileSync('solution.js', outputText);
writeFileSync('solution.map', sourceMapText);
