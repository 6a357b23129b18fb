// Written by `python -m companion.web.script_types` from the referee's views. Do not edit.

export type Entry = LogEntry & Partial<WordFacts & PlayFacts>;
export type State = Omit<TableState, "log"> & { log: Entry[] } & GameView & Partial<GumballView & RumbleView>;
export type GumballState = State & GumballView;
export type RumbleState = State & RumbleView;

export type TableSummary = {
  id: string;
  game: string;
  name: string;
  started: string;
  last_played: string;
  version: number;
  players: string[];
  order: number[];
  starting_hands: number[];
  rules: Record<string, boolean | number | null>;
  sets: string[];
  hands: number[];
  turn: number | null;
  winner: number | null;
  wins: number[];
};

export type TableState = {
  id: string;
  game: string;
  name: string;
  started: string;
  last_played: string;
  version: number;
  players: string[];
  order: number[];
  starting_hands: number[];
  rules: Record<string, boolean | number | null>;
  sets: string[];
  hands: number[];
  turn: number | null;
  winner: number | null;
  wins: number[];
  unsure: number[];
  maybe_out: number | null;
  draw_pile: number;
  on_table: number;
  played: string[];
  deal: number;
  begun: boolean;
  can_join: boolean;
  can_leave: boolean;
  starter: number;
  next_starter: number;
  awards: Award[];
  highlights: string[];
  undo: string | null;
  last_turn: LastTurn | null;
  watching: WatchView | null;
  log: LogEntry[];
};

export type Award = {
  seat: number;
  title: string;
  reason: string;
  art: string;
};

export type LastTurn = {
  version: number;
  request_id: string | null;
};

export type WatchView = {
  at: number;
  on: boolean;
  silent: boolean;
  framing: "empty" | "old_pile" | "higher" | "lower" | "edge" | "good";
  counting: boolean;
  ask: AskView | null;
};

export type AskView = {
  code: "wrong_card" | "whose_turn";
  text: string;
  choices: string[];
};

export type LogEntry = {
  version: number;
  request_id: string | null;
  kind: string;
  text: string;
  details: string[];
  orders: string[];
  changes: number[];
  undone: boolean;
  aside: boolean;
};

export type GameView = {
  welcome: string;
  prompt: string;
};

export type DeckView = {
  game: string;
  title: string;
  colors: Color[];
  cards: CardView[];
  rumblers: RumblerView[];
  sets: string[];
};

export type Color = "blue" | "red" | "orange" | "green" | "yellow";

export type CardView = {
  id: string;
  name: string;
  color: Color | null;
  kind?: string;
  letter?: string | null;
  strength?: number | null;
  rumbler?: string;
};

export type RumblerView = {
  name: string;
  title: string;
  rival: string | null;
  rainbow: boolean;
  combo: string;
  text: string;
  art: string | null;
};

export type GameOffer = {
  game: string;
  title: string;
  deal: number;
  rules: Record<string, boolean | number | null>;
  sets: SetView[];
  standard_sets: string[];
};

export type SetView = {
  slug: string;
  name: string;
  note: string;
  cards: number;
  rumblers: RumblerView[];
};

export type Guide = {
  game: string;
  steps: Section[];
  details: Section[];
  rulings: Section;
  reminder: Section[];
  young: Section | null;
};

export type Section = {
  title: string;
  lines: Line[];
};

export type Line = {
  lead: string;
  text: string;
  picture: Piece[];
};

export type Piece = {
  kind: "letter" | "wild" | "trade" | "rumbler" | "back" | "pile" | "hand" | "arrow" | "clockwise";
  text: string;
  color: Color | null;
};

export type PackView = {
  slug: string;
  name: string;
  game: string;
  note: string;
  cards: number;
  rumblers: RumblerView[];
  shipped: boolean;
  play_with: string[];
  replaces: string[];
};

export type MakerView = {
  new_id: string;
  effects: EffectOffer[];
  most_effects: number;
  most_copies: Record<string, number>;
  longest_name: number;
  longest_text: number;
};

export type EffectOffer = {
  do: string;
  label: string;
  asks: string;
  who: Record<string, string>;
  counts: boolean;
};

export type WordSheet = {
  name: string;
  games: SheetGame[];
};

export type SheetGame = {
  number: number;
  played: string;
  players: SheetPlayer[];
  spellings: SheetSpelling[];
};

export type SheetPlayer = {
  name: string;
  counted: number;
  words: SheetWord[];
  to_learn: SheetWord[];
};

export type SheetWord = {
  word: string;
  meaning: string | null;
  boost: string | null;
  star: boolean;
};

export type SheetSpelling = {
  word: string;
  found_by: string[];
};

export type Hint = {
  word: string | null;
  definition: string | null;
  star: boolean;
};

export type GumballView = {
  welcome: string;
  prompt: string;
  pending: WordView | null;
  ruling: RulingView | null;
  just_traded: number | null;
  house_words: HouseWord[];
  young: number[];
  recovering: boolean;
  can_hint: boolean;
  winning_word: string;
  shortest_word: number;
  longest_word: number;
};

export type WordView = {
  seat: number;
  word: string | null;
  tiles: TileView[];
  verdict: string;
  lean: string;
  reason: string;
  explanation: string;
  suggestions: string[];
  can_remember: boolean;
};

export type TileView = {
  letter: string;
  color: Color | null;
  wild: boolean;
  id: string | null;
};

export type RulingView = {
  seat: number;
  word: string | null;
  tiles: TileView[];
  verdict: string;
  lean: string;
  reason: string;
  explanation: string;
  suggestions: string[];
  can_remember: boolean;
  stands: boolean;
};

export type HouseWord = {
  word: string;
  allow: boolean;
};

export type RumbleView = {
  welcome: string;
  prompt: string;
  direction: "cw" | "ccw";
  top: string | null;
  top_face: FaceView | null;
  color: Color | null;
  skips: number[];
  follows: string | null;
  matches: Record<string, Match>;
  questions: Record<string, QuestionView[]>;
  asking: Asking | null;
  waiting: FaceView[];
  drawn: number;
  most_draws: number;
};

export type FaceView = {
  rumbler: string;
  color: Color | null;
  id: string | null;
};

export type Match = "color" | "rival" | "combo" | "rainbow" | "free" | "unchecked";

export type QuestionView = {
  text: string;
  answer: "target" | "slowest" | "revealed" | "color";
  seats: number[];
  usual: number | null;
  idle: boolean;
};

export type Asking = {
  seat: number;
  rumbler: string;
  combo: string;
  questions: QuestionView[];
};

export type WordFacts = {
  seat: number;
  word: string | null;
  tiles: TileView[];
  verdict: string;
  lean: string;
  reason: string;
  explanation: string;
  suggestions: string[];
  can_remember: boolean;
  stands: boolean | null;
  boost: Boost | null;
  star: boolean;
};

export type Boost = "one_color" | "five_color";

export type PlayFacts = {
  seat: number | null;
  card: FaceView | null;
  match: Match | null;
  combo: string | null;
  drew: number;
};
