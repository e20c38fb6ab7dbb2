import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Writes a compressed copy beside each script and style sheet, for the server to send as it is. */
export function gzip(): Plugin {
  return {
    name: 'gzip',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const [name, file] of Object.entries(bundle)) {
          if (!/\.(js|css)$/.test(name)) continue;
          const source = gzipSync(file.type === 'chunk' ? file.code : file.source, { level: 9 });
          this.emitFile({ type: 'asset', fileName: `${name}.gz`, source });
        }
      },
    },
  };
}
