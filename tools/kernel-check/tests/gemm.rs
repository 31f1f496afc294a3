//! What gemms compile to, and how many kernels they take.

use std::collections::BTreeSet;

use backend_native::{Kernel, Plan, ScratchSpace, Setting, Target};
use blas_core::operation::{Gemm, Operation};
use blas_core::view::{Buffer, Entries, Matrix, Scalar};
use blas_core::{Accuracy, DataType};
use conformance::kernels::{cases_by_kernel, for_each_plan, kernels_of};
use kernel_check::{Toolchain, kernels_for, one_of_each_template, target};
use test_support::{Tool, is_full_run, require};

use DataType::{Bf16, C32, C64, F16, F32, F64, I8, I32};

const TYPES: [DataType; 7] = [F16, F64, Bf16, I8, F32, C32, C64];

/// The kernels of 2,000 unbatched shapes whose sizes run from 1 to 16,384, half of them aligned.
fn kernels_of_random_shapes(
    target: &Target,
    data_type: DataType,
    transposes: [bool; 2],
    accuracy: Accuracy,
) -> BTreeSet<Kernel> {
    let mut state = 1_u64;
    let mut size = |multiple: u64| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        ((14.0 * state as f64 / u64::MAX as f64).exp2() as u64).next_multiple_of(multiple) as i64
    };
    let mut kernels = BTreeSet::new();
    for index in 0..2000 {
        let [m, n, k] = [[1, 16][index % 2]; 3].map(&mut size);
        let matrix = |place: usize, data_type, rows, columns, is_transposed| {
            let buffer = Buffer::strided(place << 40, 0, data_type);
            match is_transposed {
                true => Matrix::dense(buffer, columns, rows, columns).transposed(),
                false => Matrix::dense(buffer, rows, columns, rows),
            }
        };
        let (a, b) = (matrix(1, data_type, m, k, transposes[0]), matrix(2, data_type, k, n, transposes[1]));
        let c = matrix(3, if data_type == I8 { I32 } else { data_type }, m, n, false);
        let product = Gemm { accuracy, ..Gemm::new(Scalar::ONE, a, b, Scalar::ZERO, c, 1) };
        let plan = Plan::new(&Operation::Gemm(product), target, ScratchSpace::PROVISIONAL).unwrap();
        kernels.extend(plan.launches().map(|launch| launch.kernel.clone()));
    }
    kernels
}

fn has_matrix_atoms(kernel: &Kernel) -> bool {
    kernel.file.ends_with("mfma.hip")
        || kernel.file.ends_with("wmma.hip")
        || ["gemm/amd/matrix_product.hip", "gemm/amd/decode.hip"].contains(&kernel.file)
}

#[test]
fn one_type_and_layout_take_few_kernels() {
    for target in ["sm_90", "sm_80", "gfx942", "gfx1100", "gfx906"].map(|name| target(name).unwrap()) {
        let standard = TYPES.map(|data_type| (data_type, Accuracy::Standard));
        for (data_type, accuracy) in standard.into_iter().chain([(F32, Accuracy::FastTf32)]) {
            for transposes in [[false, false], [false, true], [true, false], [true, true]] {
                let kernels = kernels_of_random_shapes(&target, data_type, transposes, accuracy);
                let names: Vec<_> = kernels.iter().map(Kernel::entry).collect();
                let most = match target.chip.architecture.as_str() {
                    "sm_90" => 100,
                    "sm_80" => 48,
                    _ => 32,
                };
                assert!(names.len() <= most, "{transposes:?} on {}: {names:#?}", target.chip.architecture);
            }
        }
    }
}

/// The tiled kernels take twice as long on these, because they gather or mask the diagonal's tiles.
#[test]
fn small_products_with_a_structured_operand_take_the_tiny_kernel() {
    let target = target("sm_90").unwrap();
    for call in ["symm -m 40 -n 56", "symm --side R -m 2000 -n 20", "trmm --side R -m 2000 -n 20"] {
        for precision in ["s", "d", "c"] {
            let kernels = kernels_of(&format!("-r {precision} -f {call}").parse().unwrap(), &target);
            assert_eq!(kernels[0].template, "TinyGemm", "{precision}{call}");
        }
    }
}

#[test]
fn pedantic_products_use_no_matrix_instruction_of_amds() {
    for target in ["gfx90a", "gfx1100"].map(|name| target(name).unwrap()) {
        let uses = |accuracy| {
            kernels_of_random_shapes(&target, F16, [true, false], accuracy).iter().any(has_matrix_atoms)
        };
        assert!(uses(Accuracy::Standard) && !uses(Accuracy::Pedantic));
    }
}

/// This goes by the kernels' text, so it holds for any family or operation that comes to use the instructions.
#[test]
fn every_kernel_with_amds_matrix_instructions_is_checked_on_first_use() {
    let builtins = ["__builtin_amdgcn_mfma", "__builtin_amdgcn_wmma"];
    let has_builtin = |kernel: &Kernel| {
        let headers = kernel.program().included_headers();
        headers.iter().any(|header| builtins.iter().any(|builtin| header.1.contains(builtin)))
    };
    for target in ["gfx942", "gfx1100"].map(|name| target(name).unwrap()) {
        let mut cases = cases_by_kernel(conformance::cases::all(), &target);
        cases.retain(|kernel, _| has_builtin(kernel));
        assert!(!cases.is_empty());
        for (kernel, case) in cases {
            for_each_plan(&case, &target, |plan| {
                let launches_it = |plan: &Plan<'_>| plan.launches().any(|launch| launch.kernel == kernel);
                let mut trials =
                    plan.trials.iter().map(|trial| trial.plan([1 << 40, 2 << 40, 3 << 40], &target).unwrap());
                assert!(
                    !launches_it(plan) || trials.any(|trial| launches_it(&trial)),
                    "{} by {case}",
                    kernel.entry()
                );
            });
        }
    }
}

/// The simulator cannot see this fault, since it is the compiler that brings the instruction in.
#[test]
fn plain_multiply_adds_of_f16_do_not_become_dot_instructions() {
    require!(Tool::Hiprtc6, Tool::Hiprtc7);
    let pedantic =
        "-f gemm_ex -r hhss --compute_type_gemm c32f_pedantic --transposeA T -m 2048 -n 2048 -k 2048";
    for (name, toolchain) in [("gfx90a", Toolchain::Hiprtc7), ("gfx1100", Toolchain::Hiprtc6)] {
        let target = target(name).unwrap();
        let mut kernels = kernels_of(&pedantic.parse().unwrap(), &target);
        if is_full_run() {
            let mut all = kernels_for(&target);
            all.retain(|kernel| kernel.settings.iter().any(|setting| setting.1 == Setting::Type(F16)));
            kernels.extend(one_of_each_template(&all, 1));
            kernels.sort();
            kernels.dedup();
        }
        let assembly = toolchain.compile_with_assembly(&target.chip, &kernels).unwrap().assembly;
        assert!(assembly.contains("v_fma"), "{name}");
        assert_eq!(assembly.lines().find(|line| line.contains("_dot2")), None, "{name}");
    }
}

/// By default each chip has the largest tile of one type compiled, and in a full run all of them.
#[test]
fn amd_code_holds_the_matrix_instructions_and_spills_nothing() {
    require!(Tool::Hiprtc7);
    let chips = [
        ("gfx90a", F64),
        ("gfx942", F16),
        ("gfx1100", Bf16),
        ("gfx1201", I8),
        ("gfx908", Bf16),
        ("gfx950", Bf16),
    ];
    // These have gfx1100's instructions, so a full run too compiles only one kernel for each.
    let siblings = [("gfx1103", F16), ("gfx1152", Bf16), ("gfx1153", I8)];
    for (name, sampled_type) in chips.into_iter().chain(siblings.into_iter().filter(|_| is_full_run())) {
        let takes_all = is_full_run() && chips.contains(&(name, sampled_type));
        let target = target(name).unwrap();
        let types = TYPES.into_iter().filter(|&data_type| takes_all || data_type == sampled_type);
        let planned = types.flat_map(|data_type| {
            kernels_of_random_shapes(&target, data_type, [true, false], Accuracy::Standard)
        });
        let mut kernels: Vec<_> = planned.filter(has_matrix_atoms).collect();
        assert!(!kernels.is_empty());
        if !takes_all {
            kernels = kernels.into_iter().max_by(|a, b| a.settings.cmp(&b.settings)).into_iter().collect();
        }
        for kernel in kernels.chunks(1) {
            let object = Toolchain::Hiprtc7.compile_with_assembly(&target.chip, kernel).unwrap();
            let (used, entry) = (object.resources[0], kernel[0].entry());
            let instruction = if name.starts_with("gfx9") { "\tv_mfma_" } else { "\tv_wmma_" };
            assert!(object.assembly.contains(instruction), "{entry} has none on {name}");
            assert_eq!((used.spilled_bytes, used.stack_bytes), (0, 0), "{entry} on {name}");
        }
    }
}

/// The plan for a layer of experts whose weights are m by 512, each with 100 tokens more than the one before.
fn kernels_of_experts(
    target: &Target,
    [operand, output]: [DataType; 2],
    experts: i64,
    m: i64,
) -> Vec<Kernel> {
    let expert = |index: i64| {
        let matrix = |place: usize, data_type, rows, columns| {
            let array = Buffer::strided((place << 40) + 8 * index as usize, 0, data_type);
            Matrix::dense(Buffer { entries: Entries::Pointers, ..array }, rows, columns, rows)
        };
        let n = 1 + 100 * (index % 5);
        let (a, b) = (matrix(1, operand, 512, m).transposed(), matrix(2, operand, 512, n));
        Gemm::new(Scalar::ONE, a, b, Scalar::ZERO, matrix(3, output, m, n), 1)
    };
    let groups = Operation::GroupedGemm((0..experts).map(expert).collect());
    let plan = Plan::new(&groups, target, ScratchSpace::PROVISIONAL).unwrap();
    plan.launches().map(|launch| launch.kernel.clone()).collect()
}

#[test]
fn a_grouped_gemm_is_one_launch_on_sm_90() {
    let target = target("sm_90").unwrap();
    let kernels = kernels_of_experts(&target, [Bf16; 2], 100, 1024);
    let templates: Vec<_> = kernels.iter().map(|kernel| kernel.template).collect();
    assert_eq!(templates, ["GemmList", "GemmList", "WgmmaGemm"]);
}

/// No case launches these kernels, so the inventory lacks them.
#[test]
fn the_kernels_for_lists_compile() {
    require!(Tool::Nvrtc);
    let (target, mut kernels) = (target("sm_90").unwrap(), BTreeSet::new());
    let types = [[Bf16, Bf16], [F16, F16], [Bf16, F32], [F16, F32]];
    for &types in &types[..if is_full_run() { 4 } else { 1 }] {
        for m in (64..4096).step_by(64).take(if is_full_run() { 64 } else { 1 }) {
            kernels.extend(kernels_of_experts(&target, types, 5, m));
        }
    }
    assert_eq!(kernels.len(), if is_full_run() { 13 } else { 2 });
    Toolchain::Nvrtc.compile(&target.chip, &Vec::from_iter(kernels)).unwrap();
}
