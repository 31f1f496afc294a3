//! Names one instantiation of a kernel template, and writes the few lines that instantiate it.

use std::fmt::Write;
use std::hash::{Hash, Hasher};

use blas_core::DataType;
use gpu_runtime::Program;

/// Every file under `kernels/`: the name that includes it, and its text.
pub static KERNEL_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/kernel_files.rs"));

/// Room for the settings of any kernel, so that naming one allocates once.
const USUAL_SETTINGS: usize = 16;

/// A member of the `Config` struct that a kernel template takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Setting {
    Type(DataType),
    /// A type that the kernel's file declares.
    Named(&'static str),
    Integer(i64),
    Flag(bool),
}

macro_rules! setting_from {
    ($($source:ty => $variant:ident),+) => {$(
        impl From<$source> for Setting {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )+};
}
setting_from!(DataType => Type, &'static str => Named, i64 => Integer, i32 => Integer, u32 => Integer, bool => Flag);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kernel {
    pub file: &'static str,
    /// A struct template of one `Config`, with `Arguments` and `run`.
    pub template: &'static str,
    pub settings: Vec<(&'static str, Setting)>,
    /// The block's size, along x. It is also `Config::THREADS`.
    pub threads: u32,
    resident_blocks: u32,
    cluster_blocks: u32,
    has_exact_sizes: bool,
    pub(super) argument_bytes: usize,
}

/// Every launch looks its kernel up, so this leaves out what follows from the template.
impl Hash for Kernel {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.template, self.threads).hash(state);
        self.settings.iter().for_each(|(_, setting)| setting.hash(state));
    }
}

impl Kernel {
    pub(crate) fn new(file: &'static str, template: &'static str, threads: i64) -> Self {
        let (settings, threads) = (Vec::with_capacity(USUAL_SETTINGS), threads as u32);
        Self {
            file,
            template,
            settings,
            threads,
            resident_blocks: 1,
            cluster_blocks: 1,
            has_exact_sizes: false,
            argument_bytes: 0,
        }
    }

    #[inline]
    pub(crate) fn with(mut self, name: &'static str, setting: impl Into<Setting>) -> Self {
        self.settings.push((name, setting.into()));
        self
    }

    /// Has NVIDIA's compiler keep registers low enough for this many blocks on a multiprocessor.
    pub(crate) fn resident(self, resident_blocks: u32) -> Self {
        Self { resident_blocks, ..self }
    }

    /// Groups blocks along x into clusters, which sm_90 and later have.
    pub(crate) fn clustered(self, cluster_blocks: u32) -> Self {
        Self { cluster_blocks, ..self }
    }

    /// Marks a template whose numbers include the problem's own sizes.
    pub(crate) fn of_exact_sizes(self) -> Self {
        Self { has_exact_sizes: true, ..self }
    }

    /// Whether the template has too many instantiations to list.
    pub fn has_exact_sizes(&self) -> bool {
        self.has_exact_sizes
    }

    /// The entry point's name, which no other instantiation has.
    pub fn entry(&self) -> String {
        let mut entry =
            format!("{}_{}x{}x{}", self.template, self.threads, self.resident_blocks, self.cluster_blocks);
        for (_, setting) in &self.settings {
            let _ = match *setting {
                Setting::Type(data_type) => write!(entry, "_{data_type:?}"),
                Setting::Named(name) => {
                    write!(entry, "_{}", name.replace(|c: char| !c.is_ascii_alphanumeric(), ""))
                }
                Setting::Integer(value) => write!(entry, "_{}", value.to_string().replace('-', "m")),
                Setting::Flag(value) => write!(entry, "_{}", u8::from(value)),
            };
        }
        entry
    }

    /// The text that defines the entry point. Those of several kernels may be joined into one.
    pub fn source(&self) -> String {
        let Self { file, template, threads, resident_blocks, cluster_blocks, argument_bytes, .. } = self;
        let entry = self.entry();
        let mut source = format!("#include \"{file}\"\nnamespace blas {{\nstruct Config_{entry} {{\n");
        for (name, setting) in [("THREADS", Setting::from(*threads))].iter().chain(&self.settings) {
            let _ = match *setting {
                Setting::Type(data_type) => {
                    writeln!(source, "    using {name} = blas::{};", type_name(data_type))
                }
                Setting::Named(value) => writeln!(source, "    using {name} = {value};"),
                Setting::Integer(value) => writeln!(source, "    static constexpr int {name} = {value};"),
                Setting::Flag(value) => writeln!(source, "    static constexpr bool {name} = {value};"),
            };
        }
        let mut attributes = format!("BLAS_BOUNDS({threads}, {resident_blocks})");
        if *cluster_blocks > 1 {
            let _ = write!(attributes, " __cluster_dims__({cluster_blocks}, 1, 1)");
        }
        source
            + &format!(
                "}};\n}}\nBLAS_KERNEL({entry}, {attributes}, {argument_bytes}, blas::{template}<blas::Config_{entry}>)\n"
            )
    }

    pub fn program(&self) -> Program {
        Program { entry: self.entry(), source: self.source(), headers: KERNEL_FILES.to_vec() }
    }
}

fn type_name(data_type: DataType) -> &'static str {
    match data_type {
        DataType::F16 => "Half",
        DataType::Bf16 => "Bfloat16",
        DataType::F32 => "f32",
        DataType::F64 => "f64",
        DataType::C32 => "Complex<float>",
        DataType::C64 => "Complex<double>",
        DataType::I8 => "i8",
        DataType::I32 => "i32",
        DataType::I64 => "i64",
        DataType::Other(_) => unreachable!("the argument rules refuse this type"),
    }
}
