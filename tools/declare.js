/** Reads JSON schemas by module name on its input, and writes each as a .d.ts file in the folder given. */

import { writeFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const options = { additionalProperties: false, bannerComment: "", format: false, maxItems: -1 };

for (const [name, schema] of Object.entries(await json(process.stdin))) {
  await writeFile(`${process.argv[2]}/${name}.d.ts`, await compile(schema, "Everything", options));
}
