// The frame of the page: its tabs, its language, and the link that holds its state.
import { notices } from "built:assets";
import { type FunctionComponent, h } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { PieceIcon } from "./board/marks";
import { PageContext, type Services, usePage } from "./context";
import type { Language } from "./engine/protocol";
import { Explore } from "./explore/explore";
import { Judge } from "./judge/judge";
import { type LinkFault, readLink, writeLink } from "./link";
import type { Update } from "./schema";
import { initialState, type State, type Tab, tabs } from "./state";
import type { Store, TabProps } from "./store";
import { CopyButton } from "./ui/actions";
import { IconButton } from "./ui/icons";
import { Watch } from "./watch/watch";
import { browserLanguage, translator } from "./words";

/** Browsers limit how often a page may rewrite its address. */
const linkDelayMs = 200;

function addressWith(fragment: string): string {
  return location.href.replace(/#.*/, "") + fragment;
}

/** The panel of each tab. */
const panels: { [Name in Tab]: FunctionComponent<TabProps<Name>> } = {
  explore: Explore,
  watch: Watch,
  judge: Judge,
};

/** The state, kept in step with the address bar both ways. */
function useLinkedState(store: Store, fault: LinkFault | null) {
  const [state, setState] = useState(store.state);
  store.onChange = () => setState(store.state);
  const [notice, setNotice] = useState<LinkFault | "linkTooLong" | null>(fault);

  useEffect(() => {
    const follow = () =>
      void readLink(location.hash).then((read) => {
        setNotice(typeof read === "string" ? read : null);
        if (typeof read !== "string") store.load(read);
      });
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [store]);

  useEffect(() => {
    // Until the first edit the address stays as it came, so that a damaged one can be mended.
    if (state === initialState) return;
    let isLatest = true;
    const timer = setTimeout(() => {
      void writeLink(state).then((fragment) => {
        if (!isLatest) return;
        history.replaceState(null, "", addressWith(fragment ?? ""));
        setNotice(fragment ? null : "linkTooLong");
      });
    }, linkDelayMs);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [state]);

  return { state, notice, dismiss: () => setNotice(null) };
}

function Panel<Name extends Tab>(props: { tab: Name; state: State[Name]; store: Store }) {
  const { tab, state, store } = props;
  const update = useCallback<Update<State[Name]>>(
    (change) => store.update(tab, change),
    [store, tab],
  );
  return h(panels[tab], { state, update, store });
}

export function App(props: { services: Services; store: Store; fault: LinkFault | null }) {
  const { services, store } = props;
  const { state, notice, dismiss } = useLinkedState(store, props.fault);
  const language = state.language ?? browserLanguage();
  const page = useMemo(
    () => ({ ...services, language, t: translator(language) }),
    [services, language],
  );
  const { t } = page;

  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `chessroute: ${t("tagline")}`;
  }, [language, t]);

  return (
    <PageContext.Provider value={page}>
      <Header store={store} />
      <main>
        {notice && (
          <div class="notice" role="alert">
            {t(notice)}
            <IconButton icon="dismiss" onClick={dismiss} />
          </div>
        )}
        <div id="panel" role="tabpanel" aria-labelledby={`tab-${state.tab}`}>
          <Panel tab={state.tab} state={state[state.tab]} store={store} />
        </div>
      </main>
      <footer>
        <p>{t("footer")}</p>
        <details>
          <summary>{t("licences")}</summary>
          <pre lang="en">{notices}</pre>
        </details>
      </footer>
    </PageContext.Provider>
  );
}

function Header({ store }: { store: Store }) {
  const { state } = store;
  const { t, language, catalogue } = usePage();
  const knight = catalogue.pieces.find(({ figure }) => figure === "n");
  const other: Language = language === "en" ? "ko" : "en";

  function onKeyDown({ key }: KeyboardEvent) {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[key];
    const tab = step && tabs[(tabs.indexOf(state.tab) + step) % tabs.length];
    if (!tab) return;
    store.show({ tab });
    document.getElementById(`tab-${tab}`)?.focus();
  }
  async function link() {
    const fragment = await writeLink(state);
    return fragment && addressWith(fragment);
  }
  return (
    <header>
      <h1>
        {knight && <PieceIcon piece={knight} />}
        chessroute
      </h1>
      <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            id={`tab-${tab}`}
            role="tab"
            aria-selected={tab === state.tab}
            aria-controls="panel"
            tabindex={tab === state.tab ? 0 : -1}
            onClick={() => store.show({ tab })}
          >
            {t(tab)}
          </button>
        ))}
      </div>
      <div class="row">
        <IconButton icon="undo" disabled={!store.canUndo} onClick={() => store.undo()} />
        <IconButton icon="redo" disabled={!store.canRedo} onClick={() => store.redo()} />
        <CopyButton label={t("copyLink")} text={link} />
        <button class="quiet" lang={other} onClick={() => store.show({ language: other })}>
          {translator(other)("languageName")}
        </button>
      </div>
    </header>
  );
}
