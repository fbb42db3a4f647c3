//! As much of JSON as requests use. Numbers other than whole ones are read, but have no value.

const DEEPEST: usize = 32;

#[derive(Debug, PartialEq)]
pub enum Json {
    Text(String),
    Number(u64),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
    Other,
}

impl Json {
    pub fn parse(text: &str) -> Result<Json, String> {
        let mut parser = Parser { rest: text };
        match parser.value(0) {
            Some(value) if parser.rest.trim().is_empty() => Ok(value),
            _ => Err(format!("not JSON at byte {}", text.len() - parser.rest.len())),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Json> {
        match self {
            Json::Object(members) => members.iter().find(|(name, _)| name == key).map(|(_, v)| v),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Result<&str, String> {
        match self {
            Json::Text(text) => Ok(text),
            other => Err(format!("{other:?} is not a string")),
        }
    }

    pub fn text(&self, key: &str) -> Result<&str, String> {
        self.get(key).ok_or_else(|| format!("'{key}' is missing"))?.as_text()
    }

    pub fn number(&self, key: &str) -> Option<u64> {
        match self.get(key) {
            Some(&Json::Number(number)) => Some(number),
            _ => None,
        }
    }

    /// Empty if there is no such list.
    pub fn list(&self, key: &str) -> &[Json] {
        match self.get(key) {
            Some(Json::List(items)) => items,
            _ => &[],
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn take(&mut self, mark: char) -> Option<()> {
        self.rest = self.rest.trim_start().strip_prefix(mark)?;
        Some(())
    }

    fn take_while(&mut self, belongs: impl Fn(u8) -> bool) -> &'a str {
        let length = self.rest.bytes().take_while(|&byte| belongs(byte)).count();
        let (word, rest) = self.rest.split_at(length);
        self.rest = rest;
        word
    }

    fn value(&mut self, depth: usize) -> Option<Json> {
        if depth > DEEPEST {
            None
        } else if self.take('"').is_some() {
            self.text().map(Json::Text)
        } else if self.take('[').is_some() {
            self.items(']', |parser| parser.value(depth + 1)).map(Json::List)
        } else if self.take('{').is_some() {
            self.items('}', |parser| parser.member(depth + 1)).map(Json::Object)
        } else {
            self.rest = self.rest.trim_start();
            let word =
                self.take_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte));
            let is_other = matches!(word, "true" | "false" | "null") || word.parse::<f64>().is_ok();
            word.parse().map(Json::Number).ok().or(is_other.then_some(Json::Other))
        }
    }

    fn member(&mut self, depth: usize) -> Option<(String, Json)> {
        self.take('"')?;
        let key = self.text()?;
        self.take(':')?;
        Some((key, self.value(depth)?))
    }

    fn items<T>(&mut self, close: char, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        while self.take(close).is_none() {
            if !items.is_empty() {
                self.take(',')?;
            }
            items.push(item(self)?);
        }
        Some(items)
    }

    /// After the opening quote.
    fn text(&mut self) -> Option<String> {
        let mut text = String::new();
        loop {
            text += self.take_while(|byte| byte != b'"' && byte != b'\\');
            if self.take('"').is_some() {
                return Some(text);
            }
            let escape = self.rest.get(1..2)?;
            let length = if escape == "u" { 6 } else { 2 };
            text.push(match escape {
                "u" => char::from_u32(u32::from_str_radix(self.rest.get(2..6)?, 16).ok()?)
                    .unwrap_or(char::REPLACEMENT_CHARACTER),
                _ => b"\"\\/\x08\x0c\n\r\t"["\"\\/bfnrt".find(escape)?] as char,
            });
            self.rest = &self.rest[length..];
        }
    }
}
