import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Engine } from "./engine/client";
import type { Catalogue, Language } from "./engine/protocol";
import { type Translate, translator, type Words } from "./words";

export interface Services {
  /** For searches, which may take long. */
  searcher: Engine;
  /** For what must answer at once, even while a search runs. */
  quick: Engine;
  catalogue: Catalogue;
}

export interface Page extends Services {
  language: Language;
  t: Translate;
  /** Changes when a link, an undo or a redo replaces the state. */
  replaced: number;
}

export const PageContext = createContext<Page | null>(null);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("a component stands outside the page");
  return page;
}

/** Makes the hook through which a tab reads its own words, and the shared ones too. */
export function wordsHook<Own extends Words>(own: Own) {
  return function useWords(): Translate<Own> {
    const { language } = usePage();
    return useMemo(() => translator(language, own), [language]);
  };
}
