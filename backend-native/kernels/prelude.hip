// Everything that a kernel starts from.
#pragma once
#include "prelude/collective.hip"
#include "prelude/operand.hip"
