// Writes types/generated.d.ts from the server's OpenAPI and AsyncAPI documents.

import { readFile, writeFile } from "node:fs/promises";
import openapiTS, { astToString } from "openapi-typescript";

const here = (file) => new URL(file, import.meta.url);
const read = async (name) => JSON.parse(await readFile(here(`../../docs/${name}.json`)));

const [routes, sockets] = await Promise.all([read("openapi"), read("asyncapi")]);
routes.components.schemas = { ...sockets.components.schemas, ...routes.components.schemas };
// A field with a default may be left out of a request.
const types = astToString(await openapiTS(routes, { defaultNonNullable: false }));
await writeFile(here("types/generated.d.ts"), `// Written by scripts/clients.\n\n${types}`);
