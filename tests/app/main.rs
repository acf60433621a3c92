//! The whole app, driven as a player drives it, with no browser.

mod achievements;
mod addresses;
mod backups;
mod challenges;
mod collection;
mod controls;
mod daily;
mod editor;
mod import;
mod layers;
mod merging;
mod model;
mod monkey;
mod phone;
mod pilot;
mod races;
mod received;
mod records;
mod replays;
mod resuming;
mod runs;
mod speedruns;
mod storage;
mod tab;
mod upgrade;
mod versus;
