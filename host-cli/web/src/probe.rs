//! Whether a file could take the place of the one that a card holds.

use oddsmith_library::import::{self, File, Options, Sheet};

use crate::reply::{Reply, whole_sentence};

/// It announces why the file is of no use. A question is no such reason, nor a fault that cells get round.
pub fn probe(reply: &mut Reply) -> Option<()> {
    let group = reply.form.text("group");
    let bytes = reply.form.bytes("file")?;
    let options = Options::default();
    let error = if group == "guess" {
        import::costs(bytes, &options).err()?
    } else {
        let read = File::new(bytes.into()).read(&options, group == "field");
        if read.sheet.as_ref().is_some_and(Sheet::has_times) {
            return None;
        }
        read.runners.clone().err()?
    };
    if error.question.is_none() {
        reply.announce(whole_sentence(&error));
    }
    Some(())
}
