//! The autopilot and the computer rivals. They see only what a player sees.
