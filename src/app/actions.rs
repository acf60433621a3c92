//! What each control does.

use super::controls::Bindings;
use super::editor::Editor;
use super::notice::Notice;
use super::plan::Plan;
use super::rule_change::RuleChange;
use super::screen::{Action, Menu, Message, Next, Question, Screen};
use super::share::Share;
use super::storage::Setting;
use super::viewer::Viewer;
use super::{App, Effect, import};
use crate::engine::text;
use crate::pilot::Skill;

impl App {
    pub(super) fn act(&mut self, action: Action, value: &str) {
        self.cx.notice = None;
        let outcome = self.try_to(action, value);
        self.conclude(outcome);
    }

    /// Goes where something led, or says why it led nowhere.
    pub(super) fn conclude(&mut self, outcome: Result<Next, Notice>) {
        match outcome {
            Ok(next) => self.go(next),
            Err(problem) => self.cx.notice = Some(problem),
        }
    }

    fn try_to(&mut self, action: Action, value: &str) -> Result<Next, Notice> {
        let cx = &mut self.cx;
        let ask = |question| Ok(Next::Open(Screen::Confirm(question)));
        match (action, self.screens.last_mut()) {
            (Action::Back, _) => return Ok(Next::Back),
            (Action::Open(menu), _) => return Ok(Next::Open(Screen::Menu(menu))),
            (Action::Dismiss(Message::Warning), _) => self.warning = None,
            (Action::FullScreen, _) => cx.effects.push(Effect::ToggleFullScreen),

            (Action::Play | Action::WatchPilot, _) => {
                let mut plan = cx.solo();
                plan.drivers[0] = (matches!(action, Action::WatchPilot)).then_some(Skill::Best);
                return Ok(Next::Start(plan));
            }
            (Action::PlayVersus, _) => return Ok(Next::Start(cx.versus())),
            (Action::PlayDaily(day), _) => return Ok(Next::Start(Plan::daily(day))),
            (Action::ChooseDay(day), Some(Screen::Menu(menu))) => *menu = Menu::Daily(day),
            (Action::ShareDay(day), _) => {
                return Ok(Next::Open(Screen::Share(Share::of_day(day, cx))));
            }
            (Action::PlayLevel(place), _) => return Ok(Next::Start(Plan::built_in(place))),
            (Action::PlayDraft(id) | Action::EditDraft(id), _) => {
                if let Some((_, draft)) = cx.storage.drafts().find(|(stored, _)| *stored == id) {
                    let editor = Editor::open(draft.begun, &draft.level, &[id]);
                    return match action {
                        Action::PlayDraft(_) => Ok(Next::Start(cx.seated(editor.plan()?))),
                        _ => Ok(Next::Open(Screen::Editor(editor))),
                    };
                }
            }
            (Action::NewDraft, _) => return Ok(Next::Open(Screen::Editor(Editor::blank(cx)))),
            (Action::Resume(id), _) => return Ok(Next::Resume(id)),

            (Action::Rule(change), _) => self.change_rule(change, value)?,
            (Action::Set(setting, value), screen) => {
                cx.set(setting, value);
                if let (Setting::AutoRestart, Some(Screen::Play(play))) = (setting, screen) {
                    play.pause(cx);
                }
            }
            (Action::SetColour(setting), _) => {
                cx.set(setting, u32::from_str_radix(value.get(1..).unwrap_or_default(), 16).ok());
            }
            (Action::ResetColours, _) => {
                Setting::COLOURS.iter().for_each(|&colour| cx.set(colour, None));
            }
            (Action::Rebind(slot), Some(Screen::Menu(menu))) => *menu = Menu::Keys(Some(slot)),
            (Action::ResetKeys, _) => {
                cx.storage.settings.keys = Bindings::default();
                cx.storage.save_settings();
            }

            (Action::OpenRecord(place), _) => {
                if let Some(record) = cx.storage.records().get(place) {
                    let mut plan = Plan::with_rules(record.rules.clone(), None);
                    plan.day = record.day;
                    return Ok(Next::Open(Screen::Record(plan)));
                }
            }
            (Action::MoreRecords, Some(Screen::Menu(Menu::Records(count)))) => *count *= 2,
            (Action::WatchReplay(id), _) => return Ok(Viewer::open(cx.storage.replay(id)?, cx)),
            (Action::RaceReplay(id), Some(screen)) => {
                let mut plan = Plan::race(cx.storage.replay(id)?);
                plan.day = match screen {
                    Screen::Play(play) => play.plan.day,
                    Screen::Record(plan) => plan.day,
                    _ => None,
                };
                return Ok(Next::Start(plan));
            }

            (Action::DeleteRecord, _) => return ask(Question::DeleteRecord),
            (Action::DeleteRun(id), _) => return ask(Question::DeleteRun(id)),
            (Action::DeleteDraft(id), _) => return ask(Question::DeleteDraft(id)),
            (Action::DeleteHistory, _) => return ask(Question::DeleteHistory),
            (Action::Confirm, Some(Screen::Confirm(_))) => return Ok(self.confirm()),

            (Action::Backup, _) => return Ok(Next::Open(Screen::Share(Share::of_backup(cx)))),
            (Action::Import, _) => return import::open(value.as_bytes(), cx),
            (Action::Copy(place), Some(Screen::Share(share))) => {
                cx.effects.push(Effect::Copy(share.texts[place].1.clone()));
            }
            (Action::ShowLongTexts, Some(Screen::Share(share))) => share.shows_long_texts = true,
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

    fn change_rule(&mut self, change: RuleChange, typed: &str) -> Result<(), Notice> {
        let cx = &mut self.cx;
        match self.screens.last_mut() {
            Some(Screen::Editor(editor)) => {
                editor.set_options(change.apply(&editor.options(), typed, cx)?, cx);
                return Ok(());
            }
            Some(Screen::Menu(Menu::Versus)) => {
                let options = cx.storage.settings.versus.clone();
                cx.storage.settings.versus = change.apply(&options, typed, cx)?;
            }
            _ => {
                let options = cx.storage.settings.solo.clone();
                cx.storage.settings.solo = change.apply(&options, typed, cx)?;
            }
        }
        cx.storage.save_settings();
        self.catch_up();
        Ok(())
    }

    fn confirm(&mut self) -> Next {
        let Some(Screen::Confirm(question)) = self.screens.pop() else { return Next::Stay };
        let (storage, mut next) = (&mut self.cx.storage, Next::Stay);
        match (&question, self.screens.last()) {
            (Question::Restore(backup), _) => return import::restore_anyway(backup, &mut self.cx),
            (Question::DeleteRun(id) | Question::DeleteDraft(id), _) => storage.delete(&[*id]),
            (Question::DeleteHistory, _) => storage.delete_history(),
            (Question::DeleteRecord, Some(Screen::Record(plan))) => {
                storage.delete(&storage.find_record(&plan.rules, plan.day).0);
                next = Next::Back;
            }
            (Question::DeleteRecord, _) => {}
        }
        self.cx.tell(text!("Deleted.", "已删除。"));
        next
    }
}
