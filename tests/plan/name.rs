//! A plan's file name.

use ralplan::plan::slug;

#[test]
fn slugs_keep_the_words() {
    for (task, name) in [
        ("Add OAuth2 login!", "add-oauth2-login"),
        ("加入使用者驗證機制", "加入使用者驗證機制"),
        ("แก้บั๊ก Größe ❤️", "แก้บั๊ก-größe"),
        ("../../etc\0/a.reviews", "etc-a-reviews"),
        ("?! …", "plan"),
        (
            &"migrate ".repeat(20_000),
            "migrate-migrate-migrate-migrate-migrate-migrate",
        ),
        (&"字".repeat(40_000), &"字".repeat(16)),
    ] {
        assert_eq!(slug(task), name);
    }
}
