// The entry point of /fourcast.js and of the npm package. Loading it defines the two elements.

import { defineElements } from "./define.js";

defineElements();
