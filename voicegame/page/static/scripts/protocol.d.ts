// What the server and the page say to each other: see screen/ and requests.py.

export type Words = Record<string, string>;
export type Manner = "keys" | "tap" | "swipe";
export type Speaker = "reader" | "device" | "natural";

export interface Face {
  rank: string;
  suit: string;
}
export interface HeldCard extends Face {
  code: string;
  label: string;
  effect: string;
}

export interface Seat {
  name: string;
  label: string;
  note: string;
  tokens: number | null;
  marks: ("turn" | "won" | "out" | "away")[];
}

export interface Table {
  revision: number;
  total: number;
  total_label: string;
  way: string;
  milestones: number[];
  last: (Face & { code: string; seat: number }) | null;
  last_label: string;
  round: string;
  reversed: boolean;
  direction_label: string;
  hand: HeldCard[];
  to_move: boolean;
}

export interface Offer {
  label: string;
  value: string;
  leads_further: boolean;
  is_way_out: boolean;
}
export interface Menu {
  number: number;
  title: string;
  read_out: string;
  offers: Offer[];
  kind: "standing" | "question" | "list";
  free_text: boolean;
}
export interface Spot {
  kind: "card" | "offer" | "options";
  place: number;
}

export interface Invitation {
  code: string;
  digits: string;
  link: string;
  qr_size: number;
  qr_path: string;
}

export interface Voice {
  speaker: Speaker;
  language: string;
  rate: number;
  volume: number;
  effects_volume: number;
  take_turns: boolean;
  chosen: boolean;
}

export interface Keys {
  always: string[];
  on_empty_line: string[];
  all: boolean;
  talk: string[];
}

export interface Screen {
  heading: string;
  voice: Voice;
  keys: Keys;
  seats: Seat[];
  table: Table | null;
  menu: Menu | null;
  has_options: boolean;
  focus: Spot | null;
  can_back_out: boolean;
  invitation: Invitation | null;
}

export interface Sound {
  earcon: string;
  pan: number;
  tension: number;
  background: boolean;
}
export interface Say {
  type: "say";
  number: number;
  text: string;
  sounds: Sound[];
  sound_first: boolean;
  pitch?: number;
  printed: boolean;
}
export type Purpose = "backup" | "rules";
export interface Wanted {
  type: "open";
  purpose: Purpose;
  most_bytes: number;
}
export type Told =
  | Say
  | { type: "show"; text: string }
  | { type: "cue"; sound: Sound }
  | { type: "hush" }
  | { type: "save"; name: string; text: string }
  | Wanted
  | { type: "share"; text: string }
  | { type: "do"; what: `${"microphone" | "eyes_free"}_${"on" | "off"}` | "share_invitation" };

export type Reply =
  | { type: "update"; screen: Partial<Screen>; told: Told[] }
  | { type: "words"; language: string; words: Words }
  | { type: "deaf"; text: string }
  | { type: "notice"; text: string }
  | { type: "voice"; speaking: boolean }
  | { type: "dismissed"; text: string }
  | { type: "pong" };

export type Request =
  | { type: "hello"; secret: string; lasting: boolean; languages: readonly string[]; table: string }
  | { type: "card"; card: string; revision: number }
  | { type: "choose"; menu: number; label: string }
  | { type: "navigate"; move: "next" | "previous" | "take" | "back"; aloud?: boolean }
  | { type: "focus"; spot: Spot | null }
  | { type: "using"; manner: Manner }
  | {
      type: "button";
      name: "hint" | "repeat" | "menu" | "options" | "hello" | "stop" | "talk" | "speak";
    }
  | { type: "line"; text: string }
  | { type: "file"; purpose: Purpose; name: string; size: number; at: number; data: string }
  | { type: "returned" }
  | { type: "typing" }
  | { type: "key"; name: string }
  | { type: "finished"; number: number }
  | { type: "microphone"; on: boolean }
  | { type: "ping" };

/** The way to the game. `send` returns whether the request went. */
export interface Link {
  open(): void;
  send(request: Request): boolean;
  sendAudio(frame: ArrayBuffer): void;
}
export interface LinkListener {
  reply(reply: Reply): void;
  clip(clip: ArrayBuffer): void;
  opened(): void;
  lost(): void;
}
