//! The structure of a command, as tree-sitter sees it.

use tree_sitter::{Node, Parser, Tree};

use crate::shell::{MAX_BYTES, Refusal};

pub fn parse(source: &str) -> Result<Tree, Refusal> {
    if source.len() > MAX_BYTES {
        return Err(Refusal::TooLong);
    }
    // The grammar's scanner passes code points to C's `isdigit`, which reads out of bounds on
    // large ones. To the shell they are ordinary letters, so letters stand in for their bytes.
    let mut ascii: Vec<_> = source
        .bytes()
        .map(|b| if b.is_ascii() { b } else { b'x' })
        .collect();
    // Without a last newline, a pipeline goes through the grammar's error recovery, which
    // triples the work. After a backslash it would change the meaning.
    if !source.ends_with('\\') {
        ascii.push(b'\n');
    }
    let mut parser = Parser::new();
    parser
        .set_language(&tree_sitter_bash::LANGUAGE.into())
        .ok()
        .and_then(|()| parser.parse(&ascii, None))
        .filter(|tree| !tree.root_node().has_error() && !source.contains('\0'))
        .ok_or(Refusal::Malformed)
}

/// The text of a node, which may reach into the newline that [`parse`] adds.
pub fn text_of<'a>(node: Node<'_>, source: &'a str) -> &'a str {
    &source[node.start_byte().min(source.len())..node.end_byte().min(source.len())]
}

/// The syntax that is allowed besides words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    /// `;`, `&&`, `|`, a parenthesis and the like: the end of a simple command.
    Separator,
    Redirect,
    /// `$(…)`, `<(…)` or `>(…)`.
    Substitution,
    /// `${…}`, `$((…))` or an array: a value within a word.
    Expansion,
    /// `[[ … ]]`, `((…))` or a case pattern: in a command's place, but only evaluated.
    Expression,
    /// A function's definition, up to its body.
    Function,
}

#[derive(Debug, Clone, Copy)]
pub struct Span {
    start: usize,
    pub end: usize,
    pub syntax: Syntax,
}

/// Spans in the order of their starts.
pub struct Outline(Vec<Span>);

impl Outline {
    pub fn of(tree: &Tree, source: &str) -> Self {
        let mut spans = Vec::new();
        let mut cursor = tree.walk();
        loop {
            let node = cursor.node();
            if let Some((syntax, end)) = classify(node) {
                // A token may include the blanks before it.
                let rest = source.as_bytes()[node.start_byte()..].trim_ascii_start();
                let start = source.len() - rest.len();
                spans.push(Span { start, end, syntax });
            }
            if cursor.goto_first_child() {
                continue;
            }
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return Self(spans);
                }
            }
        }
    }

    /// The outermost span that starts at this offset.
    pub fn at(&self, offset: usize) -> Option<Span> {
        let index = self.0.partition_point(|span| span.start < offset);
        let span = self.0.get(index)?;
        (span.start == offset).then_some(*span)
    }
}

/// What a node is, and where that ends.
fn classify(node: Node<'_>) -> Option<(Syntax, usize)> {
    let whole = |syntax| Some((syntax, node.end_byte()));
    let expression_through = |token| {
        let mut cursor = node.walk();
        let last = node.children(&mut cursor).find(|n| n.kind() == token)?;
        Some((Syntax::Expression, last.end_byte()))
    };
    match node.kind() {
        ";" | "&" | "&&" | "||" | "|" | "|&" | ";;" | ";&" | ";;&" | "(" | ")" => {
            whole(Syntax::Separator)
        }
        "<" | ">" | ">>" | ">|" | "&>" | "&>>" | "<&" | ">&" | "<&-" | ">&-" | "<<" | "<<-"
        | "<<<" => whole(Syntax::Redirect),
        "command_substitution" | "process_substitution" => whole(Syntax::Substitution),
        "expansion" | "arithmetic_expansion" | "array" => whole(Syntax::Expansion),
        "test_command" => expression_through("]]"),
        "compound_statement" | "c_style_for_statement" => expression_through("))"),
        "case_statement" => expression_through("in"),
        "case_item" => expression_through(")"),
        "function_definition" => {
            let body = node.child_by_field_name("body")?;
            Some((Syntax::Function, body.start_byte()))
        }
        _ => None,
    }
}
