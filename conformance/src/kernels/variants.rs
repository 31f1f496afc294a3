//! A few templates take a problem's exact sizes, and so have too many instantiations to list.

use std::collections::{BTreeMap, BTreeSet};

use backend_native::{Kernel, Setting};

/// Tells kernels apart by everything but exact sizes.
pub struct Variants {
    sized_templates: BTreeSet<&'static str>,
}

/// A template and its settings: all of them, or in a template of exact sizes those that are no number.
pub type Variant = (&'static str, Vec<Setting>);

impl Variants {
    /// Finds the templates of exact sizes among the kernels of a sweep.
    pub fn among<'a>(kernels: impl IntoIterator<Item = &'a Kernel>) -> Self {
        let sized = kernels.into_iter().filter(|kernel| kernel.has_exact_sizes());
        Self { sized_templates: sized.map(|kernel| kernel.template).collect() }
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
