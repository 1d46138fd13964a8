//! The names of the languages that games most often have.

/// The code, the name in English, and the language's own name.
const NAMES: [(&str, &str, &str); 36] = [
    ("ar", "Arabic", "العربية"),
    ("bg", "Bulgarian", "Български"),
    ("ca", "Catalan", "Català"),
    ("cs", "Czech", "Čeština"),
    ("da", "Danish", "Dansk"),
    ("de", "German", "Deutsch"),
    ("el", "Greek", "Ελληνικά"),
    ("en", "English", "English"),
    ("es", "Spanish", "Español"),
    ("fi", "Finnish", "Suomi"),
    ("fr", "French", "Français"),
    ("hr", "Croatian", "Hrvatski"),
    ("hu", "Hungarian", "Magyar"),
    ("id", "Indonesian", "Bahasa Indonesia"),
    ("it", "Italian", "Italiano"),
    ("ja", "Japanese", "日本語"),
    ("ko", "Korean", "한국어"),
    ("ms", "Malay", "Bahasa Melayu"),
    ("nb", "Norwegian Bokmål", "Norsk bokmål"),
    ("nl", "Dutch", "Nederlands"),
    ("no", "Norwegian", "Norsk"),
    ("pl", "Polish", "Polski"),
    ("pt", "Portuguese", "Português"),
    ("pt-BR", "Brazilian Portuguese", "Português (Brasil)"),
    ("ro", "Romanian", "Română"),
    ("ru", "Russian", "Русский"),
    ("sk", "Slovak", "Slovenčina"),
    ("sl", "Slovenian", "Slovenščina"),
    ("sv", "Swedish", "Svenska"),
    ("th", "Thai", "ไทย"),
    ("tr", "Turkish", "Türkçe"),
    ("uk", "Ukrainian", "Українська"),
    ("vi", "Vietnamese", "Tiếng Việt"),
    ("zh", "Chinese", "中文"),
    ("zh-Hans", "Simplified Chinese", "简体中文"),
    ("zh-Hant", "Traditional Chinese", "繁體中文"),
];

/// `name` is in English, or is the language's own.
pub fn code_of(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    for (code, english, own) in NAMES {
        if name == english.to_lowercase() || name == own.to_lowercase() {
            return Some(code);
        }
    }
    None
}

/// `es-MX` is `Español (MX)`.
pub fn own_name(code: &str) -> Option<String> {
    if let Some((_, _, own)) = NAMES.iter().find(|(known, ..)| *known == code) {
        return Some(own.to_string());
    }
    let (general, region) = code.rsplit_once('-')?;
    Some(format!("{} ({region})", own_name(general)?))
}
