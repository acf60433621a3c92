//! The menus' icons.

/// An SVG path, stroked, in a 24 by 24 box.
pub type Icon = &'static str;

pub const BACK: Icon = "m15 5-7 7 7 7";
pub const FORWARD: Icon = "m9 5 7 7-7 7";
/// In the order of `Dir::ALL`.
pub const ARROWS: [Icon; 4] = ["m5 15 7-7 7 7", FORWARD, DOWN, BACK];
pub const DOWN: Icon = "m5 9 7 7 7-7";
pub const CLOSE: Icon = "m6 6 12 12M18 6 6 18";
pub const PLUS: Icon = "M5 12h14m-7-7v14";
pub const MINUS: Icon = "M5 12h14";
pub const PLAY: Icon = "M7 4v16l13-8z";
pub const PAUSE: Icon = "M8 5v14m8-14v14";
pub const RESTART: Icon = "M5 15a8 8 0 1 0-.5-6M4 4v5h5";
pub const STEP_BACK: Icon = "M6 6v12M18 6l-7 6 7 6z";
pub const STEP_ON: Icon = "M18 6v12M6 6l7 6-7 6z";
pub const FOOD: Icon = "M12 8C4 3 1 15 8 21q2 1 4 0 2 1 4 0c7-6 4-18-4-13q0-4 3-6";
pub const CUP: Icon = "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 5 4 5m10-5h4q0 5-4 5m-5 4v5m-4 0h8";
pub const FLAG: Icon = "M5 21V4h14l-3 4 3 4H5";
pub const CLOCK: Icon = "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3";
pub const GHOST: Icon = "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zm5-11v1m4-1v1";
pub const PEOPLE: Icon = "M9 4a4 4 0 1 0 .01 0M2 21c0-8 14-8 14 0m0-17c5 1 5 7 0 8m3 4q3 1 3 5";
pub const ROBOT: Icon = "M4 8h16v12H4zm8 0V3m-3 10v2m6-2v2";
pub const BULB: Icon = "M9 17v-2a6.5 6.5 0 1 1 6 0v2zm1 4h4";
pub const ROUTE: Icon = "M3 19h1m3 0h3v-3m0-3v-2m0-3V5h3m3 0h5l-3-3m3 3-3 3";
pub const SLIDERS: Icon = "M4 6h16M4 12h16M4 18h16M9 4v4m7 2v4m-8 2v4";
pub const GEAR: Icon = "m10 3-1 3-3 0-2 3.5L6 12l-2 2.5L6 18h3l1 3h4l1-3h3l2-3.5-2-2.5 2-2.5L18 6h-3l-1-3zm2 7a2 2 0 1 0 .01 0";
pub const SOUND: Icon = "M3 9v6h4l5 4V5L7 9zm13 0q2 3 0 6m3-9q4 6 0 12";
pub const MUTED: Icon = "M3 9v6h4l5 4V5L7 9zm13 0 5 6m0-6-5 6";
pub const EXPAND: Icon = "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5";
pub const KEYBOARD: Icon = "M2 6h20v12H2zm4 4h.01M10 10h.01M14 10h.01M18 10h.01M8 14h8";
pub const SHARE: Icon = "M4 13v7h16v-7m-8 2V3M8 7l4-4 4 4";
pub const SAVE: Icon = "M4 13v7h16v-7M12 3v12m-4-4 4 4 4-4";
pub const COPY: Icon = "M9 9h11v11H9zm-5 6V4h11";
pub const FOLDER: Icon = "M3 19V5h6l2 3h10v11z";
pub const EYE: Icon = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0m10-2a2 2 0 1 0 .01 0";
pub const PENCIL: Icon = "m4 20 1-5L16 4l4 4L9 19zm10-14 4 4";
pub const BIN: Icon = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";
pub const DICE: Icon = "M4 4h16v16H4zm4.5 4.5h.01M12 12h.01m3.5 3.5h.01";
pub const UNDO: Icon = "m8 5-4 4 4 4M4 9h11a5 5 0 0 1 0 10h-4";
pub const REDO: Icon = "m16 5 4 4-4 4m4-4H9a5 5 0 0 0 0 10h4";
pub const ERASER: Icon = "m8 20-5-5L14 4l7 7-9 9zm0-10 7 7m-3 3h9";
pub const NO_TWIST: Icon = "M12 4a8 8 0 1 0 .01 0M6.5 17.5l11-11";
pub const FLAME: Icon = "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0q0-3 3-6 0 3 2 3c0-4-1-6 2-10";
pub const VIBRATION: Icon = "M8 3h8v18H8zM4.5 8v8m15-8v8";
pub const PAD: Icon = "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z";
pub const LOCK: Icon = "M5 11h14v10H5zm3 0V8a4 4 0 0 1 8 0v3";
pub const TICK: Icon = "m5 13 5 5 9-11";
pub const GIFT: Icon = "M3 8h18v4H3zm2 4v9h14v-9M12 8v13m0-13C4 8 8-1 12 8c4-9 8 0 0 0";
pub const LONG_ARROW: Icon = "M12 21V4M7 8l5-5 5 5";
pub const FINGER: Icon = "M8 14V4a2 2 0 0 1 4 0v5l6 1.5q2 .5 2 3L19 22H9l-5-7c-1-2 1.5-3.5 4-1z";
/// From the slowest speed to the fastest.
pub const GAUGES: [Icon; 5] = [
    "M4 19a10 10 0 1 1 16 0M12 14l-6 1",
    "M4 19a10 10 0 1 1 16 0M12 14 7.5 9.5",
    "M4 19a10 10 0 1 1 16 0M12 14V7.5",
    "M4 19a10 10 0 1 1 16 0M12 14l4.5-4.5",
    "M4 19a10 10 0 1 1 16 0M12 14l6 1",
];
pub const PICTURE: Icon = "M3 5h18v14H3zm0 11 5-5 5 5 3-3 5 5M16 9h.01";
pub const FILM: Icon = "M3 5h18v14H3zm4 0v14M17 5v14M3 9.7h4m-4 4.6h4m10-4.6h4m-4 4.6h4";
pub const BOLT: Icon = "M13 2 4 14h7l-1 8 10-12h-7z";
pub const CROWN: Icon = "m3 7 5 5 4-7 4 7 5-5-2 12H5z";
pub const BURST: Icon = "m12 2 2 6 6-3-3 6 5 3-6 1 1 6-5-4-5 4 1-6-6-1 5-3-3-6 6 3z";
pub const SNAKE: Icon = "M3 19h11a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h7m2.5-2a2 2 0 1 0 .01 0";
pub const ENDLESS: Icon = "M12 12c-3-6-10-5-10 0s7 6 10 0 10-5 10 0-7 6-10 0";
