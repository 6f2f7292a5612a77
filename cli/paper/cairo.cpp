#include "paper/cairo.hpp"

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <memory>

#include "shared_files.hpp"

namespace addend::cli {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

// By file and not by name, so that no other font can stand in. It lasts as long as the program.
cairo_font_face_t* load_font(const char* file) {
  const auto path = shared_file("share/addend/fonts", ADDEND_FONT_FOLDER, file);
  FT_Library library = nullptr;
  FT_Face face = nullptr;
  if (!path || FT_Init_FreeType(&library) != 0 ||
      FT_New_Face(library, path->c_str(), 0, &face) != 0)
    return nullptr;
  return cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
}

const std::array<cairo_font_face_t*, 2>& fonts() {
  static const std::array loaded{load_font("DejaVuSans.ttf"), load_font("DejaVuSans-Bold.ttf")};
  return loaded;
}

Result<void> check_fonts() {
  if (fonts()[0] != nullptr && fonts()[1] != nullptr) return {};
  return fail(ErrorCode::not_offered,
              "The font DejaVu Sans is missing. Install fonts-dejavu-core, or Addend again.");
}

class Painter {
 public:
  explicit Painter(cairo_surface_t* surface) : context_(cairo_create(surface), cairo_destroy) {
    const std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)> options(
        cairo_font_options_create(), cairo_font_options_destroy);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(pen(), options.get());
  }

  [[nodiscard]] cairo_t* pen() const { return context_.get(); }

  void paint(const draw::Drawing& drawing) {
    for (const auto& shape : drawing.shapes)
      std::visit([&](const auto& one) { paint(one); }, shape);
  }

 private:
  void use(draw::Colour colour) const {
    cairo_set_source_rgb(pen(), (colour >> 16) / 255.0, ((colour >> 8) & 0xff) / 255.0,
                         (colour & 0xff) / 255.0);
  }

  void paint(const draw::Patches& patches) const {
    use(patches.colour);
    for (const auto [x, y, width, height] : patches.boxes)
      cairo_rectangle(pen(), x, y, width, height);
    cairo_fill(pen());
  }

  void paint(const draw::Strokes& strokes) const {
    use(strokes.colour);
    cairo_set_line_width(pen(), strokes.width);
    cairo_set_line_cap(pen(), strokes.round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo_set_line_join(pen(), strokes.round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    for (const auto& path : strokes.paths) {
      cairo_new_sub_path(pen());
      for (const auto [x, y] : path) cairo_line_to(pen(), x, y);
    }
    cairo_stroke(pen());
  }

  // All in one call, which for a PDF is many times quicker than one for each.
  void paint(const draw::Texts& texts) const {
    if (texts.texts.empty()) return;
    use(texts.type.colour);
    cairo_set_font_face(pen(), fonts()[texts.type.bold ? 1 : 0]);
    cairo_set_font_size(pen(), texts.type.size);
    cairo_scaled_font_t* font = cairo_get_scaled_font(pen());
    std::vector<cairo_glyph_t> all;
    for (const auto& [at, text] : texts.texts) {
      cairo_glyph_t* glyphs = nullptr;
      int count = 0;
      if (cairo_scaled_font_text_to_glyphs(font, at.x, at.y, text.c_str(), -1, &glyphs, &count,
                                           nullptr, nullptr, nullptr) != CAIRO_STATUS_SUCCESS)
        continue;
      cairo_text_extents_t extents;
      cairo_scaled_font_glyph_extents(font, glyphs, count, &extents);
      const double shift = extents.x_advance * static_cast<int>(texts.anchor) / 2;
      for (int index = 0; index < count; ++index)
        all.push_back({glyphs[index].index, glyphs[index].x - shift, glyphs[index].y});
      cairo_glyph_free(glyphs);
    }
    cairo_show_glyphs(pen(), all.data(), static_cast<int>(all.size()));
  }

  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_;
};

cairo_status_t append(void* bytes, const unsigned char* more, unsigned count) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(more), count);
  return CAIRO_STATUS_SUCCESS;
}

// Cairo declares a transparency group on every page, used or not, and printers' checks object to
// it. Blanks of the same length keep the file's offsets true.
void blank_transparency_groups(std::string& pdf) {
  constexpr std::string_view group = "/Group <<\n      /Type /Group\n      /S /Transparency";
  for (auto start = pdf.find(group); start != std::string::npos; start = pdf.find(group, start))
    std::fill(&pdf[start], &pdf[pdf.find(">>", start) + 2], ' ');
}

Result<std::string> unless_failed(cairo_status_t status, std::string bytes) {
  if (status == CAIRO_STATUS_SUCCESS) return bytes;
  return fail(ErrorCode::not_offered,
              fmt::format("Cairo could not draw it: {}.", cairo_status_to_string(status)));
}

}  // namespace

Result<std::string> write_png(const draw::Drawing& drawing, double pixels_a_point) {
  const double width = std::max(1.0, std::round(drawing.width * pixels_a_point));
  const double height = std::max(1.0, std::round(drawing.height * pixels_a_point));
  if (std::max(width, height) > most_png_side)
    return fail(ErrorCode::too_large, fmt::format("A PNG of {}x{} pixels is past the limit of {} a "
                                                  "side. Choose a --width or a lower --dpi.",
                                                  width, height, most_png_side));
  if (const auto found = check_fonts(); !found) return fail(found.error());
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(width),
                                                   static_cast<int>(height)),
                        cairo_surface_destroy);
  Painter painter(surface.get());
  cairo_set_source_rgb(painter.pen(), 1, 1, 1);
  cairo_paint(painter.pen());
  cairo_scale(painter.pen(), pixels_a_point, pixels_a_point);
  painter.paint(drawing);
  std::string png;
  cairo_status_t status = cairo_status(painter.pen());
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream(surface.get(), append, &png);
  return unless_failed(status, std::move(png));
}

Result<std::string> write_pdf(int pages, const std::function<draw::Drawing(int)>& page,
                              const std::string& title, const std::string& author) {
  if (const auto found = check_fonts(); !found) return fail(found.error());
  std::string pdf;
  const draw::Drawing first = page(0);
  const Surface surface(
      cairo_pdf_surface_create_for_stream(append, &pdf, first.width, first.height),
      cairo_surface_destroy);
  cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_4);
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_AUTHOR, author.c_str());
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Addend");
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
  Painter painter(surface.get());
  for (int index = 0; index < pages; ++index) {
    painter.paint(index == 0 ? first : page(index));
    cairo_show_page(painter.pen());
  }
  cairo_status_t status = cairo_status(painter.pen());
  cairo_surface_finish(surface.get());
  if (status == CAIRO_STATUS_SUCCESS) status = cairo_surface_status(surface.get());
  blank_transparency_groups(pdf);
  return unless_failed(status, std::move(pdf));
}

}  // namespace addend::cli
