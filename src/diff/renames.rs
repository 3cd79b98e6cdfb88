//! Tells a rename from a removal, and writes the `moved` block for it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::side::{Pair, Side};
use crate::address::{Address, Item, Key};
use crate::diagnostic::{Advice, Diagnostic, Edit, Fix, Safety};
use crate::instances::{Declared, Instance};
use crate::module::is_override;
use crate::project::{Node, Standing};
use crate::source::{Span, line_break};

/// A type and its arguments, with the block's name and key where those must be the same too.
type Likeness<'a> = (&'a str, u64, Option<(Item, Key)>);

pub(super) struct Renames<'a> {
    new: &'a Side<'a>,
    blocks: &'a FxHashMap<Address, &'a Declared>,
    /// The new instances and calls, the first one last.
    candidates: FxHashMap<Likeness<'a>, Vec<&'a Instance>>,
    taken: FxHashSet<&'a Address>,
    /// The blocks and the module instances of the older side, by their newer addresses.
    former_blocks: FxHashSet<Address>,
    former_modules: FxHashSet<Address>,
    modules: FxHashSet<&'a Address>,
    /// Each end of a move that is advised, with its other end.
    ends: FxHashMap<Address, Address>,

    /// Those that name an instance, and so hold only for some inputs.
    pub keyed_fixes: Vec<Fix>,
}

fn likenesses<'a>(address: &Address, instance: &'a Instance) -> [Likeness<'a>; 2] {
    let (type_name, arguments) = (instance.type_name.as_str(), instance.body.fingerprint());
    let name = address.item().map(|item| (item.clone(), address.key().clone()));
    [(type_name, arguments, name), (type_name, arguments, None)]
}

impl<'a> Renames<'a> {
    pub fn new(pair: &'a Pair<'a>, blocks: &'a FxHashMap<Address, &'a Declared>) -> Self {
        let Pair { old, new, .. } = pair;
        let follow = |address| new.moves.follow(address);
        let former_calls: FxHashSet<_> = old.calls().map(|call| follow(&call.address)).collect();
        let calls = new.closed_calls().filter(|call| !former_calls.contains(&call.address));
        let added: Vec<_> = pair.added.iter().map(|it| it.instance).chain(calls).collect();
        let mut candidates: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for instance in added.into_iter().rev() {
            for likeness in likenesses(&instance.address, instance) {
                candidates.entry(likeness).or_default().push(instance);
            }
        }
        let former_blocks =
            old.evaluation.inventory.blocks.iter().filter(|it| it.length != Some(0));
        Self {
            new,
            blocks,
            candidates,
            taken: FxHashSet::default(),
            former_blocks: former_blocks.map(|it| follow(&it.address).block()).collect(),
            former_modules: former_calls,
            modules: new.calls().map(|call| &call.address).collect(),
            ends: FxHashMap::default(),

            keyed_fixes: Vec::new(),
        }
    }

    fn twin(&mut self, address: &Address, gone: &'a Instance) -> Option<&'a Instance> {
        likenesses(address, gone).into_iter().find_map(|likeness| {
            let alike = self.candidates.get_mut(&likeness)?;
            std::iter::from_fn(|| alike.pop()).find(|twin| self.taken.insert(&twin.address))
        })
    }

    /// Adds to the finding about a lost instance or call, if a new one looks just like it.
    pub fn suggest(
        &mut self,
        mut diagnostic: Diagnostic,
        (address, gone): (&Address, &'a Instance),
        has_block: bool,
    ) -> Diagnostic {
        let Some(twin) = self.twin(address, gone) else { return diagnostic };
        if !has_block {
            let former = std::mem::replace(&mut diagnostic.span, twin.body.header);
            diagnostic = diagnostic
                .caption("this has the same arguments")
                .label(former, "before the change");
        }
        let [from, to] = self.widest(address, &twin.address);
        // One move in the block's own module then serves every instance and every caller.
        let is_whole = from.module() == to.module()
            && from.key() == to.key()
            && !self.blocks.contains_key(&from.block())
            && !self.former_blocks.contains(&to.block());
        let local =
            |it: &Address| it.item().map_or(Address::ROOT, |it| Address::ROOT.child(it.clone()));
        let (place, beside, written) = match is_whole {
            true => ("beside it", to.block(), [from, to].map(local)),
            false => {
                let outermost = to.lineage().last().unwrap_or(to).block();
                ("to the root module", outermost, [from, to].map(Address::clone))
            }
        };
        let block = format!("moved {{\n  from = {}\n  to   = {}\n}}", written[0], written[1]);
        diagnostic.advice =
            vec![Advice::Text(format!("if it is only renamed, add this {place}:\n{block}"))];
        let ends = [from, to].map(|it| if is_whole { it.block() } else { it.clone() });
        let is_plain =
            written.iter().all(|it| it.is_certain() && it.secret_keys().next().is_none());
        diagnostic.fix = self.fix(&beside, &block).filter(|_| is_plain && self.claim(ends));
        let is_keyed = written.iter().any(|it| *it != it.names());
        self.keyed_fixes.extend(diagnostic.fix.clone().filter(|_| is_keyed));
        diagnostic
    }

    /// Where a whole module instance has another address, its move takes all that it holds along.
    fn widest<'b>(&self, mut from: &'b Address, mut to: &'b Address) -> [&'b Address; 2] {
        while (from.item(), from.key()) == (to.item(), to.key())
            && !from.module().is_root()
            && !to.module().is_root()
            && !self.modules.contains(from.module())
            && !self.former_modules.contains(to.module())
        {
            (from, to) = (from.module(), to.module());
        }
        [from, to]
    }

    /// Terraform refuses two moves that share one end and not the other.
    fn claim(&mut self, [from, to]: [Address; 2]) -> bool {
        let is_free = |end, other| self.ends.get(end).is_none_or(|it| it == other);
        let is_free = is_free(&from, &to) && is_free(&to, &from);
        if is_free {
            self.ends.extend([(from.clone(), to.clone()), (to, from)]);
        }
        is_free
    }

    /// Puts the text after a block, if that is in a file of the user's which only its module reads.
    fn fix(&mut self, beside: &Address, text: &str) -> Option<Fix> {
        let (declared, project) = (self.blocks.get(beside)?, self.new.program.project);
        let header = match self.new.node(declared) {
            Node::Resource(resource) => resource.header,
            Node::Call(call) => call.header,
            _ => return None,
        };
        let loaded = &project[declared.module];
        let file = loaded.files.iter().find(|file| file.source.id == header.file)?;
        let blocks = &file.tree.body.blocks;
        let block = blocks.get(blocks.partition_point(|it| it.header.start < header.start));
        let block = block.filter(|block| block.header == header)?;
        let rest = file.source.text.get(block.span.end as usize..)?;
        let comment = rest.split(['\r', '\n']).next()?;
        let is_editable = loaded.standing != Standing::Installed
            && !file.is_json()
            && !is_override(file.source.name())
            && !comment.contains("/*")
            && project.files.vfs.read_link(&file.source.path).is_none();

        let end = block.span.end as usize + comment.len();
        let text = format!("\n\n{text}").replace('\n', line_break(&file.source.text));
        let edits = vec![Edit { span: Span::new(header.file, end..end), text }];
        is_editable.then(|| Fix {
            title: "Add a `moved` block".into(),
            safety: Safety::Unsafe,
            edits,
        })
    }
}
