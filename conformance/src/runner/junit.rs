//! The JUnit XML report.

use std::collections::BTreeMap;

use super::{Record, Test};
use crate::chart::escaped;
use crate::harness::Verdict;

fn totals<'a>(records: impl Iterator<Item = &'a Record> + Clone) -> String {
    let count = |is_counted: fn(&Verdict) -> bool| {
        records.clone().filter(|record| is_counted(&record.verdict)).count()
    };
    format!(
        r#"tests="{}" failures="{}" skipped="{}" time="{:.3}""#,
        count(|_| true),
        count(|verdict| matches!(verdict, Verdict::Failed(_))),
        count(|verdict| matches!(verdict, Verdict::Skipped(_))),
        records.clone().map(|record| record.time.as_secs_f64()).sum::<f64>()
    )
}

pub fn junit(tests: &[Test], records: &[Record]) -> String {
    let mut suites: BTreeMap<&str, Vec<(&Test, &Record)>> = BTreeMap::new();
    for (test, record) in tests.iter().zip(records) {
        suites.entry(&test.suite).or_default().push((test, record));
    }
    let mut xml =
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {}>\n", totals(records.iter()));
    for (suite, members) in suites {
        let suite = escaped(suite);
        xml += &format!("  <testsuite name=\"{suite}\" {}>\n", totals(members.iter().map(|member| member.1)));
        for (test, record) in members {
            let (name, time) = (escaped(&test.name()), record.time.as_secs_f64());
            let detail = match &record.verdict {
                Verdict::Passed { .. } => String::new(),
                Verdict::Skipped(reason) => format!(r#"<skipped message="{}"/>"#, escaped(reason)),
                Verdict::Failed(reason) => {
                    format!(
                        r#"<failure message="{}">{}</failure>"#,
                        escaped(reason),
                        escaped(&record.command)
                    )
                }
            };
            xml += &format!(
                "    <testcase classname=\"{suite}\" name=\"{name}\" time=\"{time:.3}\">{detail}</testcase>\n"
            );
        }
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}
