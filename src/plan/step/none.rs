//! The ways to say that a field has no value.

#[rustfmt::skip]
const NONE: [&str; 21] = [
    "none", "nothing", "n/a", "no dependencies", "no files", "無", "无", "沒有", "没有", "なし", "無し", "없음",
    "ninguno", "ninguna", "keine", "aucun", "aucune", "nenhum", "нет", "không", "yok",
];

/// `none`, a dash, or `none (can run beside 2)`.
pub fn is_none(text: &str) -> bool {
    let is_dash = |c: char| c.is_whitespace() || "-–—－`[]".contains(c);
    let words = text.trim_start_matches(['`', '*', '_', '(', '（']);
    let start = words[..words.floor_char_boundary(24)].to_lowercase();
    let ends_word = |rest: &str| {
        let rest = rest.trim_start_matches(['`', '*', '_', '.']);
        !rest.starts_with(|c: char| c.is_alphanumeric() || "/-".contains(c))
    };
    text.chars().all(is_dash)
        || NONE
            .iter()
            .any(|word| start.strip_prefix(word).is_some_and(ends_word))
}
