/** @import { Catalogues } from "../../elements/words/index.js" */
import { Words, wordsIn } from "../../elements/words/index.js";
import { language } from "../settings.js";
import de from "./de.js";
import en from "./en.js";
import es from "./es.js";
import fr from "./fr.js";
import ja from "./ja.js";
import pt from "./pt.js";

/** @type {Catalogues<keyof typeof en>} */
const CATALOGUES = { en, es, fr, de, pt, ja };

/** The playground's own words, in the language of its settings. */
export const words = () => new Words(CATALOGUES, language.get());

/** The elements' words, in that language. */
export const gameWords = () => wordsIn(language.get());
