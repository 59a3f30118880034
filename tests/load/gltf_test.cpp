// glTF files.
#include <boost/beast/core/detail/base64.hpp>

#include "common/scene/texture.h"
#include "tests/load/whole_scenes.h"

namespace lw {
namespace {

const std::string textured = R"("pbrMetallicRoughness": {"baseColorTexture": {"index": 0}})";

struct GltfFiles : SceneFiles {
    GltfFiles() {
        put("s.bin", square_bin);
        put("four colours.png", quarters_png());
    }

    /// The square's file, with one part of it replaced.
    LoadedModel with(const std::string& from, const std::string& to) const {
        return load_as("s.gltf", replaced(square_gltf, from, to));
    }
    Material material(const std::string& keys) const {
        return with(textured, keys).model.materials[0];
    }
};

std::string data_uri(const std::string& bytes) {
    namespace base64 = boost::beast::detail::base64;
    std::string text(base64::encoded_size(bytes.size()), '\0');
    base64::encode(text.data(), bytes.data(), bytes.size());
    return "data:application/octet-stream;base64," + text;
}

std::string chunk(const std::string& kind, std::string bytes) {
    bytes.resize((bytes.size() + 3) / 4 * 4, ' ');
    return bytes_of<int>({static_cast<int>(bytes.size())}) + kind + bytes;
}

}  // namespace

TEST_CASE_METHOD(GltfFiles,
                 "a glTF scene is the same with its data beside it, within it, or in a .glb") {
    const LoadedModel apart = load_as("s.gltf", square_gltf);
    CHECK(notices(apart).empty());
    const Scene scene = make_scene(apart.model);
    CHECK(near(seen(scene, 0.25, 0.25).p, {-0.5, 0.5, 0}));
    CHECK(near(seen(scene, 0.25, 0.25).look.colour, {1, 0, 0}));
    CHECK(near(seen(scene, 0.25, 0.75).look.colour, {0, 0, 1}));
    CHECK(same(load_as("s.gltf", square_gltf, apart.toml), apart));

    const std::string png = quarters_png();
    const std::string within = replaced(replaced(square_gltf, "s.bin", data_uri(square_bin)),
                                        "four%20colours.png", data_uri(png));
    std::string json = replaced(square_gltf, R"("uri": "s.bin", )", "");
    json = replaced(json, R"("uri": "four%20colours.png")", R"("bufferView": 1)");
    json = replaced(json, "140}],",
                    fmt::format(R"(140}}, {{"buffer": 0, "byteOffset": 140, "byteLength": {}}}],)",
                                png.size()));
    const std::string glb = "glTF" + bytes_of<int>({2, 0}) + chunk("JSON", json) +
                            chunk(std::string("BIN\0", 4), square_bin + png);
    for (const LoadedModel& other : {load_as("s.gltf", within), load_as("s.GLB", glb)}) {
        CHECK(same(other, apart));
        CHECK(other.model.textures.at(0).texels == apart.model.textures.at(0).texels);
    }
    CHECK(mentions(refusal_of([&] { load_as("s.glb", glb.substr(0, glb.size() - 9)); }),
                   "s.glb: ends too soon"));
}

TEST_CASE_METHOD(GltfFiles, "a node moves its children, and a mirrored one keeps its front") {
    std::string json = replaced(square_gltf, R"("mesh": 0})", R"("mesh": 0, "children": [3]})");
    json = replaced(json, "0.8]}],",
                    R"(0.8]}, {"children": [4], "translation": [0, 0, -2], "scale": [-2, 1, 1]},
        {"mesh": 0, "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 3, 0, 0, 1]}],)");
    for (const std::string& text : {json, replaced(json, R"("NORMAL": 1, )", "")}) {
        const Model model = load_as("s.gltf", text).model;
        REQUIRE(model.triangles.size() == 4);
        CHECK(near(model.triangles[2].corner[0], {-4, -1, -2}));
        CHECK(near(area_of(model.triangles[2]), {0, 0, 4}));
    }
    const Model copies =
        with(
            R"("mesh": 0})",
            R"("mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}})")
            .model;
    CHECK(copies.triangles.size() == 8);
    const Model fan = with(R"("indices": 3)", R"("mode": 6)").model;
    CHECK(near(area_of(fan.triangles.at(0)) + area_of(fan.triangles.at(1)), {0, 0, 4}));
}

TEST_CASE_METHOD(GltfFiles, "glTF's materials become ours") {
    const std::string dull =
        R"("pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.5})";
    CHECK(material(textured).kind == Kind::metal);
    const Material paint = material(dull);
    CHECK((paint.kind == Kind::coated && paint.alpha == 0.25 && paint.eta == 1.5));
    CHECK(material(dull + R"(, "extensions": {"KHR_materials_specular": {"specularFactor": 0}})")
              .kind == Kind::diffuse);
    const Model pane =
        with(
            textured,
            dull +
                R"(, "extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}, "KHR_materials_ior": {"ior": 1.33}})")
            .model;
    CHECK((pane.materials[0].kind == Kind::glass && pane.materials[0].eta == 1.33 &&
           pane.triangles.size() == 4));

    const Scene mixed = make_scene(with("baseColorTexture", "metallicRoughnessTexture").model);
    CHECK(near({seen(mixed, 0.75, 0.25).look.alpha, seen(mixed, 0.75, 0.25).look.metallic,
                seen(mixed, 0.25, 0.75).look.metallic},
               {1, 0, 1}));
    const Scene moved = make_scene(
        with(
            R"({"index": 0})",
            R"({"index": 0, "extensions": {"KHR_texture_transform": {"offset": [0, 0.5], "scale": [1, 3]}}})")
            .model);
    CHECK(near(seen(moved, 0.75, 0.25).look.colour, {0, 1, 0}));

    const std::string lamp =
        R"("emissiveFactor": [1, 0.5, 0], "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 8}})";
    CHECK(material(lamp).emission == Rgb(8, 4, 0));
    const LoadedModel both = with(textured, lamp + R"(, "doubleSided": true)");
    REQUIRE(both.model.triangles.size() == 4);
    CHECK(near(area_of(both.model.triangles[0]) + area_of(both.model.triangles[3]), Vec3(0), 1e-3));
    CHECK(notices(both).empty());
}

TEST_CASE_METHOD(GltfFiles, "glTF's alpha counts only where its mode says so") {
    // A TGA file of two grey texels, with the alphas 0.4 and 0.6.
    put("four colours.png", bytes_of<std::uint8_t>({0, 0, 2,  0, 0, 0, 0, 0,   0,  0,  0,  0,  2, 0,
                                                    1, 0, 32, 8, 9, 9, 9, 102, 99, 99, 99, 153}));
    const auto opacities = [&](const std::string& mode) {
        const Model m = with(textured, textured + R"(, "alphaMode": ")" + mode + '"').model;
        return min(Vec3(opacity_at(m, 0, {0.125, 0.125}), opacity_at(m, 0, {0.5, 0.25}), 0), 1.0);
    };
    CHECK(near(opacities("OPAQUE"), {1, 1, 0}));
    CHECK(near(opacities("BLEND"), {0.4, 0.6, 0}));
    CHECK(near(opacities("MASK"), {0, 1, 0}));
}

TEST_CASE_METHOD(GltfFiles, "glTF's lights have their strength, and Blender's its watts") {
    const auto irradiance = [&](const std::string& generator) {
        const Sun sun = with("by hand", generator).model.sky.suns.at(0);
        CHECK(near(sun.direction, {0, -0.96, 0.28}));
        return sun.radiance.r * pi * square(sin(sun.radius));
    };
    CHECK(near({irradiance("other"), irradiance("Khronos glTF Blender I/O v3.3.27"),
                683 * irradiance("Khronos glTF Blender I/O v4.2.57")},
               Vec3(3)));

    const std::string above =
        replaced(square_gltf, R"("rotation": [0.6, 0, 0, 0.8])", R"("translation": [0, 0, 0.5])");
    const auto lights = [&](const std::string& type, double x) {
        const Scene scene =
            make_scene(load_as("s.gltf", replaced(above, "directional", type)).model);
        const Vertex<> floor = seen(scene, 0.5 + x / 2, 0.5);
        return trace(scene, floor, unit(Vec3(0, 0, 0.5) - floor.p))
                   .value_or(floor)
                   .look.emission.r > 0;
    };
    CHECK((lights("point", 0.1) && lights("point", 0.9)));
    CHECK((lights("spot", 0.1) && !lights("spot", 0.4)));  // its cone ends at pi / 8
}

TEST_CASE_METHOD(GltfFiles, "a glTF file that cannot be right is refused") {
    for (const auto& [from, to, message] : std::vector<std::array<std::string, 3>>{
             {R"("scenes": [)", R"("scenes": [,)", "line 2, column 12"},
             {"2.0", "1.0", "is not a file of glTF 2"},
             {"s.bin", "t.bin", "cannot find 't.bin'"},
             {R"("mesh": 0)", R"("mesh": 4)",
              "the node 'square': there are 1 meshes, so none has the index 4"},
             {R"("mesh": 0)", R"("children": [0])",
              "node 0 has two parents, or is its own ancestor"},
             {R"("count": 6)", R"("count": 9)", "accessor 3 does not fit in its view"},
             {R"("count": 6)", R"("count": 3e9)", "limited to 32000000 triangles"},
             {R"("count": 4)", R"("count": 3)", "a face's vertex is out of range"},
             {R"("intensity": 3)", R"("intensity": -3)", "its light is negative"},
             {R"("by hand")", std::string(100'000, '['), "its JSON is wrong"},
             {R"("scenes")", R"("extensionsRequired": ["KHR_draco_mesh_compression"], "scenes")",
              "export it without compression"}}) {
        const std::string refusal = refusal_of([&, from = from, to = to] { with(from, to); });
        CHECK(mentions(refusal, message));
        CHECK(refusal.starts_with(path("s.gltf").string()));
    }
}

}  // namespace lw
