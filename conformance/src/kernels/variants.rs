//! A few templates take a problem's exact sizes, and so have too many instantiations to list.

use std::collections::{BTreeMap, BTreeSet};

use backend_native::{Kernel, Setting};

/// No setting that is a tile size or a width has this many values.
const MOST_TUNING_VALUES: usize = 12;

/// Tells kernels apart by everything but exact sizes.
pub struct Variants {
    sized_templates: BTreeSet<&'static str>,
}

/// A template and its settings: all of them, or in a template of exact sizes those that are no number.
pub type Variant = (&'static str, Vec<Setting>);

impl Variants {
    /// Finds the templates of exact sizes among the kernels of a sweep.
    pub fn among<'a>(kernels: impl IntoIterator<Item = &'a Kernel>) -> Self {
        let mut values: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for kernel in kernels {
            for &(name, setting) in
                kernel.settings.iter().filter(|entry| matches!(entry.1, Setting::Integer(_)))
            {
                values.entry((kernel.template, name)).or_default().insert(setting);
            }
        }
        values.retain(|_, values| values.len() > MOST_TUNING_VALUES);
        Self { sized_templates: values.into_keys().map(|(template, _)| template).collect() }
    }

    pub fn of(&self, kernel: &Kernel) -> Variant {
        let is_sized = self.sized_templates.contains(kernel.template);
        let settings = kernel.settings.iter().map(|entry| entry.1).chain([kernel.threads.into()]);
        (
            kernel.template,
            settings.filter(|setting| !(is_sized && matches!(setting, Setting::Integer(_)))).collect(),
        )
    }

    /// The instantiations of each variant, in order.
    pub fn group<T>(kernels: BTreeMap<Kernel, T>) -> impl Iterator<Item = Vec<(Kernel, T)>> {
        let (variants, mut groups) = (Self::among(kernels.keys()), BTreeMap::<_, Vec<_>>::new());
        for (kernel, value) in kernels {
            groups.entry(variants.of(&kernel)).or_default().push((kernel, value));
        }
        groups.into_values()
    }
}
