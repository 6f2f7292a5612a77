// The options of a request to make Kakuro.

#include "addend/kakuro/back_end.hpp"

namespace addend::kakuro {

using namespace json;

namespace {

Parsed as_a_kakuro(const Parsed& value, const char* key, std::string_view wanted) {
  if (!value["grid"] || (value["kind"] && value["kind"].text != "kakuro"))
    Request::refuse(key, wanted);
  return value;
}

void expect_no_other_size(const Request& request, const char* key, const GenerateOptions& options) {
  if (request.has("sizes") || (request.has("rows") && options.grid_size() != options.size))
    Request::refuse(key, R"(of the size in "rows" and "cols", or given without them)");
}

void read_shape(const Request& request, GenerateOptions& options) {
  const Parsed shape = request["shape"];
  if (shape.type == Parsed::Type::text) {
    options.shape = request.choice("shape", shapes);
    if (!request.has("rows")) options.size = usual_size_of_a_shape;
    return;
  }
  options.outline =
      accepted(read_sketch(as_a_kakuro(shape, "shape", "a shape's name, or a Kakuro"))).puzzle;
  if (!request.has("rows")) options.size = options.outline->size;
}

std::vector<GenerateOptions> with_each_layout(const Request& request, GenerateOptions options) {
  if (request.has("symmetry") || options.max_run)
    Request::refuse("layout", R"(given without "symmetry" and "max_run")");
  const Parsed layout = request["layout"];
  std::vector<GenerateOptions> in_turn;
  for (const Parsed& one : layout.items().empty() ? std::span(&layout, 1) : layout.items()) {
    options.layout =
        accepted(read_attempt(as_a_kakuro(one, "layout", "a Kakuro, or a list of them"))).puzzle;
    expect_no_other_size(request, "layout", options);
    in_turn.push_back(options);
  }
  return in_turn;
}

}  // namespace

std::vector<GenerateOptions> read_order(const Request& request, GenerateOptions options) {
  if (request.has("symmetry")) options.symmetry = request.choice("symmetry", symmetries);
  options.max_run = request.optional_number("max_run");
  if (request.has("max_sum")) options.max_sum = request.number("max_sum");
  options.minimal_givens = lowered(request.all()["givens"].text) == "minimal";
  if (!options.minimal_givens)
    options.percent_given = request.optional_number("givens", 0, 99).value_or(0);
  if (request.has("shape")) read_shape(request, options);
  if (request.has("draft")) {
    options.draft = accepted(read_sketch(as_a_kakuro(request["draft"], "draft", "a Kakuro")));
    options.insists_on_level = request.has("level") || request.has("levels");
    expect_no_other_size(request, "draft", options);
  }
  return request.has("layout") ? with_each_layout(request, options) : std::vector{options};
}

}  // namespace addend::kakuro
