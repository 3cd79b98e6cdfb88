//! The wordings that state a rule. Each spans a whole sentence's shape, so that a condition or an
//! aside that we do not understand makes it fail to match.

use regex::Regex;

/// What comes before a closed list. "Include" and "such as" leave a list open.
const LIST_CUE: &str = "(?:(?:the |its )?(?:valid|possible|allowed|accepted|acceptable|supported\
    |available|enumerated) (?:values|options)(?: are| can be)?|valid value(?: is)?\
    |(?:the )?value options(?: are)?|(?:the )?options are|(?:the )?values? can (?:only )?be\
    |(?:(?:the|each) value |it )?(?:must|may|can) be one of|can have one of the following values)\
    (?: as follows)? ?:?";
const DEFAULT: &str = r"(?:[,;]? (?:and )?(?:the |it )?defaults?(?: value)?(?: to| is|:)? [XN])?";
/// A description that a rule follows after a comma.
const LEAD: &str = "^(?:[^XN]*, (?:and )?)?";
const RANGE_CUE: &str = "(?:(?:the |this |its )?(?:valid |possible |accepted |allowed )?values? \
    (?:ranges?(?: is)?|is range|are|is|(?:must|can) be)|(?:it )?must be|valid range is)";
const BOUNDS: &str =
    r"(?:between |from |in the range (?:of )?)?[\[(]?N ?(?:to|-|~) ?N[\])]?|between N and N";
const LENGTH_SUBJECT: &str = "(?:(?:the|this) (?:value|name|description) |it )?";
/// What else a sentence may say of the characters.
const LENGTH_TAIL: &str = r"(?: long| in length)?(?:(?:,| and) [^N]*)?$";

pub(super) struct Phrases {
    /// Group 1 is the list.
    pub list: Regex,
    pub list_intro: Regex,
    pub list_item: Regex,
    /// Group 1 has the bounds, and group 2 the unit.
    pub range: Regex,
    /// Group 1 has the limit, or both.
    pub length: Regex,
    /// Group 1 has the other arguments.
    pub conflict: Regex,
    pub replacement: Regex,
}

impl Phrases {
    pub fn new() -> Result<Self, String> {
        let compile = |pattern: String| Regex::new(&pattern).map_err(|error| error.to_string());
        let separator = "(?: ?, ?(?:and |or )?| and | or )";
        let value = r"[XN](?: ?\([^XN()]*\))?";
        let limit = "(?:between |from )?N ?(?:to|and|-|~) ?N|(?:a maximum of|up to|at most) N";
        Ok(Self {
            list: compile(format!(
                "{LEAD}{LIST_CUE} ?({value}(?:{separator}{value})+?){DEFAULT}$"
            ))?,
            list_intro: compile(format!("{LEAD}{LIST_CUE}$"))?,
            list_item: compile(r"^[XN](?:$| ?:| - | ?\()".to_owned())?,
            range: compile(format!(
                r"{LEAD}{RANGE_CUE}:? ({BOUNDS})(?: \(?inclusive\)?| (second|minute|hour|day)s)?{DEFAULT}$"
            ))?,
            length: compile(format!(
                "^{LENGTH_SUBJECT}((?:(?:can |must )?contains?|must be|can be|consists of) (?:{limit}) characters\
                 |(?:cannot|must not) exceed N characters\
                 |(?:the )?max(?:imum)? length(?: is|:)? N characters\
                 |(?:the )?valid length is limited from N to N(?: characters)?\
                 |length limit: N characters){LENGTH_TAIL}"
            ))?,
            conflict: compile(format!(
                "^(?:(?:it|this (?:field|parameter|argument|property)) )?(?:is )?\
                 (?:conflicts?|mutually exclusive) with (X(?:{separator}X)*)$"
            ))?,
            replacement: compile(
                "^changing this(?: [a-z]+)? (?:forces|creates|will create|will force) (?:a )?new\
                 ((?: [^ ]+)*?)(?: to be created)?$"
                    .to_owned(),
            )?,
        })
    }
}
