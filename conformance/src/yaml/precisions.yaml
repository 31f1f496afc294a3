# The anchors that files of cases use most, for users who lack the vendor's hipblas_common.yaml.
Precisions:
  - &half_precision { a_type: f16_r, b_type: f16_r, c_type: f16_r, compute_type: f16_r }
  - &hpa_half_precision { a_type: f16_r, b_type: f16_r, c_type: f16_r, compute_type: f32_r }
  - &hpa_half_in_single_out_precision { a_type: f16_r, b_type: f16_r, c_type: f32_r, compute_type: f32_r }
  - &bf16_precision { a_type: bf16_r, b_type: bf16_r, c_type: bf16_r, compute_type: bf16_r }
  - &hpa_bf16_precision { a_type: bf16_r, b_type: bf16_r, c_type: bf16_r, compute_type: f32_r }
  - &hpa_bf16_in_single_out_precision { a_type: bf16_r, b_type: bf16_r, c_type: f32_r, compute_type: f32_r }
  - &int8_precision { a_type: i8_r, b_type: i8_r, c_type: i32_r, compute_type: i32_r }
  - &single_precision { a_type: f32_r, b_type: f32_r, c_type: f32_r, compute_type: f32_r }
  - &double_precision { a_type: f64_r, b_type: f64_r, c_type: f64_r, compute_type: f64_r }
  - &single_precision_complex { a_type: f32_c, b_type: f32_c, c_type: f32_c, compute_type: f32_c }
  - &double_precision_complex { a_type: f64_c, b_type: f64_c, c_type: f64_c, compute_type: f64_c }
  - &single_double_precisions [*single_precision, *double_precision]
  - &half_single_double_precisions [*half_precision, *single_double_precisions]
  - &single_double_precisions_complex [*single_precision_complex, *double_precision_complex]
  - &single_double_precisions_complex_real [*single_double_precisions, *single_double_precisions_complex]
