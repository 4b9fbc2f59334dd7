//! Made-up runners, and their matches.

use oddsmith_library::armageddon::{
    Advice, Choices, MatchRequest, Model, Questions, RunnerRequest, Source,
};
use oddsmith_library::import::File;
use oddsmith_library::{Diagnostic, Message, Report, Result};

use crate::support::{outcome, spelled};

pub const MINE: &str =
    "57:57 56:00 54:31 53:14 54:21 52:26 DNF 51:31 53:22 52:13 50:49 52:07 51:19";
pub const RIVAL: &str = "55:10 54:05 52:44 51:39 51:45 52:19 52:35 52:24 53:20 54:41 51:46";

pub fn typed(times: &str, model: Model) -> RunnerRequest<'_> {
    let choices = Choices {
        model: Some(model),
        ..Choices::default()
    };
    RunnerRequest {
        source: Some(Source::File(Box::leak(File::pasted(times).into()))),
        choices,
        ..RunnerRequest::default()
    }
}

pub fn adjusted<'a>(runner: &RunnerRequest<'a>, adjust: &str) -> RunnerRequest<'a> {
    RunnerRequest {
        adjust: adjust.parse().unwrap(),
        ..runner.clone()
    }
}

pub fn in_file(file: &File) -> RunnerRequest<'_> {
    RunnerRequest {
        source: Some(Source::File(file)),
        ..RunnerRequest::default()
    }
}

pub fn report(
    me: &RunnerRequest,
    rival: &RunnerRequest,
    ask: impl FnOnce(&mut MatchRequest),
) -> Result<(Advice, Vec<Diagnostic>)> {
    let mut request = MatchRequest {
        me: Some(me.clone()),
        rival: Some(rival.clone()),
        ..MatchRequest::default()
    };
    ask(&mut request);
    let report = oddsmith_library::armageddon::advise(&request, &());
    outcome(Report {
        answer: report.advice,
        diagnostics: report.diagnostics,
    })
}

pub fn advise(
    me: &RunnerRequest,
    rival: &RunnerRequest,
    ask: impl FnOnce(&mut Questions),
) -> Advice {
    report(me, rival, |request| ask(&mut request.questions))
        .unwrap()
        .0
}

pub fn codes(sentences: Vec<Message>) -> Vec<&'static str> {
    sentences.iter().map(|sentence| sentence.code).collect()
}

pub fn best(best: &str) -> RunnerRequest<'static> {
    RunnerRequest {
        best: Some(spelled(best)),
        ..RunnerRequest::default()
    }
}
