//! What each control does.

use super::controls::Bindings;
use super::editor::Editor;
use super::library::Setting;
use super::plan::{DRIVERS, Plan};
use super::rule_change::RuleChange;
use super::screen::{Action, Menu, Message, Next, Question, Screen};
use super::share::Share;
use super::viewer::Viewer;
use super::{App, Effect, import};
use crate::engine::options::OptionError;
use crate::engine::text;
use crate::pilot::Skill;

impl App {
    pub(super) fn act(&mut self, action: Action, value: &str) {
        self.cx.notice = None;
        let outcome = self.try_to(action, value);
        self.conclude(outcome);
    }

    /// Goes where something led, or says why it led nowhere.
    pub(super) fn conclude(&mut self, outcome: Result<Next, String>) {
        match outcome {
            Ok(next) => self.go(next),
            Err(problem) => self.cx.notice = Some(problem),
        }
    }

    fn try_to(&mut self, action: Action, value: &str) -> Result<Next, String> {
        let (cx, lang) = (&mut self.cx, self.view.lang);
        let settings = &mut cx.library.settings;
        let start = |plan: Result<Plan, OptionError>| {
            plan.map(Next::start).map_err(|error| error.message(lang))
        };
        let ask = |question| Ok(Next::open(Screen::Confirm(question)));
        match (action, self.screens.last_mut()) {
            (Action::Back, _) => return Ok(Next::Back),
            (Action::Open(menu), _) => return Ok(Next::open(Screen::Menu(menu))),
            (Action::Dismiss(Message::Warning), _) => self.warning = None,
            (Action::FullScreen, _) => cx.effects.push(Effect::ToggleFullScreen),

            (Action::Play, _) => return start(Plan::new(&settings.solo)),
            (Action::WatchPilot, _) => {
                let drivers = [Some(Skill::Best); 4];
                return start(Plan::new(&settings.solo).map(|plan| Plan { drivers, ..plan }));
            }
            (Action::PlayVersus, _) => {
                let driver = |seat| DRIVERS[settings.driver(seat)];
                let drivers = [0, 1, 2, 3].map(driver);
                return start(Plan::new(&settings.versus).map(|plan| Plan { drivers, ..plan }));
            }
            (Action::PlayDaily(day), _) => return start(Plan::daily(day)),
            (Action::ChooseDay(day), Some(Screen::Menu(menu))) => *menu = Menu::Daily(day),
            (Action::ShareDay(day), _) => {
                return Ok(Next::open(Screen::Share(Share::of_day(day, cx))));
            }
            (Action::PlayLevel(place), _) => {
                return Ok(Plan::level(place).map_or(Next::Stay, Next::start));
            }
            (Action::PlayDraft(key) | Action::EditDraft(key), _) => {
                let Some(draft) = cx.library.draft(key) else { return Ok(Next::Stay) };
                let editor = Editor::open(draft.clone(), Some(key));
                return match action {
                    Action::PlayDraft(_) => editor.plan(cx).map(Next::start),
                    _ => Ok(Next::open(Screen::Editor(editor))),
                };
            }
            (Action::NewDraft, _) => return Ok(Next::open(Screen::Editor(Editor::blank(cx)))),
            (Action::Resume(key), _) => return Ok(Next::Resume(key)),

            (Action::Rule(change), _) => {
                self.change_rule(change, value).map_err(|error| error.message(lang))?;
            }
            (Action::Set(setting, value), screen) => {
                cx.set(setting, value);
                if let (Setting::AutoRestart, Some(Screen::Play(play))) = (setting, screen) {
                    play.pause(cx);
                }
            }
            (Action::SetColour(setting), _) => {
                cx.set(setting, u32::from_str_radix(value.trim_start_matches('#'), 16).ok());
            }
            (Action::ResetColours, _) => {
                Setting::COLOURS.into_iter().for_each(|colour| cx.set(colour, None));
            }
            (Action::Rebind(slot), Some(Screen::Menu(menu))) => *menu = Menu::Keys(Some(slot)),
            (Action::ResetKeys, _) => {
                settings.keys = Bindings::default();
                cx.library.save_settings();
            }

            (Action::OpenRecord(place), _) => {
                if let Some(record) = cx.library.records().into_iter().nth(place) {
                    return Ok(Next::open(Screen::Record(record.rules, record.day)));
                }
            }
            (Action::MoreRecords, Some(Screen::Menu(Menu::Records(count)))) => *count *= 2,
            (Action::WatchReplay(key) | Action::RaceReplay(key), screen) => {
                let replay = cx.library.replay(key).map_err(|error| error.message(lang))?;
                let day = match screen {
                    Some(Screen::Play(play)) => play.plan.day,
                    Some(Screen::Record(_, day)) => *day,
                    _ => None,
                };
                return Ok(match action {
                    Action::RaceReplay(_) => Next::start(Plan { day, ..Plan::race(replay) }),
                    _ => Next::open(Screen::Viewer(Viewer::new(replay, cx))),
                });
            }

            (Action::DeleteRecord, Some(Screen::Record(rules, day))) => {
                return ask(Question::DeleteRecord(cx.library.find_record(rules, *day).0));
            }
            (Action::DeleteRun(key), _) => return ask(Question::DeleteRun(key)),
            (Action::DeleteDraft(key), _) => return ask(Question::DeleteDraft(key)),
            (Action::DeleteHistory, _) => return ask(Question::DeleteHistory),
            (Action::Confirm, Some(Screen::Confirm(_))) => return Ok(self.confirm()),

            (Action::Backup, _) => return Ok(Next::open(Screen::Share(Share::of_backup(cx)))),
            (Action::Import, _) => return import::follow(value.as_bytes(), cx),
            (Action::Copy(place), Some(Screen::Share(share))) => {
                cx.effects.push(Effect::Copy(share.texts[place].1.clone()));
            }
            (Action::Send, Some(Screen::Share(share))) => {
                cx.effects.push(Effect::Share(share.texts[0].1.clone()));
            }
            (Action::Download, Some(Screen::Share(share))) => {
                let text = share.texts[share.texts.len() - 1].1.clone();
                cx.effects.push(Effect::Download { name: share.file_name, text });
            }

            (Action::Run(action), Some(Screen::Play(play))) => return Ok(play.act(action, cx)),
            (Action::Viewer(action), Some(Screen::Viewer(viewer))) => {
                return Ok(viewer.act(action, value, cx));
            }
            (Action::Editor(action), Some(Screen::Editor(editor))) => {
                return Ok(editor.act(action, value, cx));
            }
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn change_rule(&mut self, change: RuleChange, typed: &str) -> Result<(), OptionError> {
        let cx = &mut self.cx;
        match self.screens.last_mut() {
            Some(Screen::Editor(editor)) => {
                let options = change.apply(editor.options(), typed, cx)?;
                editor.set_options(options, cx);
                return Ok(());
            }
            Some(Screen::Menu(Menu::Versus)) => {
                let options = cx.library.settings.versus.clone();
                cx.library.settings.versus = change.apply(options, typed, cx)?;
            }
            _ => {
                let options = cx.library.settings.solo.clone();
                cx.library.settings.solo = change.apply(options, typed, cx)?;
            }
        }
        cx.library.save_settings();
        self.catch_up();
        Ok(())
    }

    fn confirm(&mut self) -> Next {
        let Some(Screen::Confirm(question)) = self.screens.pop() else { return Next::Stay };
        let library = &mut self.cx.library;
        match &question {
            Question::Restore(backup) => return import::restore_anyway(backup, &mut self.cx),
            Question::DeleteRecord(keys) => library.delete(keys),
            Question::DeleteRun(key) | Question::DeleteDraft(key) => library.delete(&[*key]),
            Question::DeleteHistory => library.delete_history(),
        }
        self.cx.tell(text!("Deleted.", "已删除。"));
        // The record's own screen lies beneath, with nothing left to show.
        if matches!(question, Question::DeleteRecord(_)) { Next::Back } else { Next::Stay }
    }
}
