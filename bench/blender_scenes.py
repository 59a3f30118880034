"""Builds a few scenes in Blender, exports each as glTF, and renders it with Cycles.

    blender --background --factory-startup --python bench/blender_scenes.py -- FOLDER

Each gets NAME.glb and NAME_cycles.exr, and NAME.toml if it has a sky, which glTF cannot hold.
"""

import sys
from math import radians
from pathlib import Path
from typing import Any

import bpy  # type: ignore
import numpy as np

Triple = tuple[float, float, float]
SIZE = 256, 192


def material(name: str, colour: Triple, **inputs: Any) -> Any:
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    sockets = made.node_tree.nodes["Principled BSDF"].inputs
    sockets["Base Color"].default_value = (*colour, 1)
    for key, value in inputs.items():
        sockets[key.replace("_", " ")].default_value = value
    return made


def paint(made: Any, socket: str, pattern: Any) -> None:
    """Drives one input by a picture, whose colour at each (u, v) the pattern gives."""
    image = bpy.data.images.new(socket, 128, 128, is_data=socket != "Base Color")
    v, u = np.mgrid[:128, :128] / 127
    image.pixels = np.stack([*pattern(u, v), np.ones_like(u)], axis=-1).ravel()
    image.pack()
    node = made.node_tree.nodes.new("ShaderNodeTexImage")
    node.image = image
    shader = made.node_tree.nodes["Principled BSDF"]
    made.node_tree.links.new(node.outputs["Color"], shader.inputs[socket])


def add(shape: str, made: Any, **settings: Any) -> Any:
    getattr(bpy.ops.mesh, f"primitive_{shape}_add")(**settings)
    bpy.context.object.data.materials.append(made)
    if shape in ("uv_sphere", "torus"):
        bpy.ops.object.shade_smooth()
    return bpy.context.object


def turned(made: Any, outline: list[tuple[float, float]]) -> None:
    """An outline of radii and heights, turned about the vertical."""
    mesh = bpy.data.meshes.new(made.name)
    edges = [(i, i + 1) for i in range(len(outline) - 1)]
    mesh.from_pydata([(r, 0, z) for r, z in outline], edges, [])
    mesh.materials.append(made)
    mesh.use_auto_smooth = True
    thing = bpy.data.objects.new(made.name, mesh)
    bpy.context.collection.objects.link(thing)
    screw = thing.modifiers.new("turn", "SCREW")
    screw.steps = screw.render_steps = 48
    screw.use_merge_vertices = True
    screw.merge_threshold = 1e-5
    bpy.context.view_layer.objects.active = thing
    bpy.ops.object.modifier_apply(modifier="turn")
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.mesh.normals_make_consistent()
    bpy.ops.object.mode_set(mode="OBJECT")


def light(kind: str, energy: float, **place: Any) -> Any:
    bpy.ops.object.light_add(type=kind, radius=0.03, **place)
    bpy.context.object.data.energy = energy
    return bpy.context.object.data


def camera(location: Triple, pitch: float, yaw: float, millimetres: float) -> None:
    bpy.ops.object.camera_add(location=location, rotation=(radians(pitch), 0, radians(yaw)))
    bpy.context.object.data.lens = millimetres
    bpy.context.scene.camera = bpy.context.object


def glass_of_water() -> Triple:
    add("cube", material("table", (0.5, 0.35, 0.2)), location=(0, 0, -0.02), scale=(0.6, 0.6, 0.02))
    clear = {"Transmission": 1, "Roughness": 0}
    turned(material("glass", (1, 1, 1), IOR=1.5, **clear),
           [(0, 0), (0.035, 0), (0.035, 0.1), (0.032, 0.1), (0.032, 0.01), (0, 0.01)])
    turned(material("water", (1, 1, 1), IOR=1.33, **clear),
           [(0, 0.01), (0.032, 0.01), (0.032, 0.07), (0, 0.07)])
    light("SUN", 3, rotation=(radians(45), 0, radians(-110))).angle = radians(0.53)
    camera((0.02, -0.33, 0.2), 65, 0, 50)
    return 0.2, 0.25, 0.35


def room() -> Triple:
    add("cube", material("walls", (0.7, 0.65, 0.6), Roughness=0.8),
        location=(0, 0, 1.3), scale=(2, 2.5, 1.3))
    add("cube", material("chest", (0.1, 0.25, 0.5)),
        location=(-0.9, 1.3, 0.4), scale=(0.5, 0.35, 0.4), rotation=(0, 0, 0.4))
    add("uv_sphere", material("ball", (0.7, 0.1, 0.1), Roughness=0.2),
        location=(0.6, 0.9, 0.4), radius=0.4)
    add("plane", material("panel", (0, 0, 0), Emission=(1, 0.8, 0.6, 1), Emission_Strength=12),
        location=(0, 1, 2.3), size=0.6)
    light("POINT", 25, location=(1.5, -1, 1.6))
    camera((0, -2.3, 1.3), 88, 0, 26)
    return 0, 0, 0


def matte_room() -> Triple:
    """The control. Cycles gets a Lambertian shader, and the file a Principled one with no gloss."""
    sky = room()
    for made in bpy.data.materials:
        made.node_tree.nodes["Principled BSDF"].inputs["Specular"].default_value = 0
    return sky


def make_lambertian(made: Any) -> None:
    nodes = made.node_tree.nodes
    diffuse = nodes.new("ShaderNodeBsdfDiffuse")
    diffuse.inputs[0].default_value = nodes["Principled BSDF"].inputs["Base Color"].default_value
    made.node_tree.links.new(diffuse.outputs[0], nodes["Material Output"].inputs[0])


def textured_metal() -> Triple:
    add("plane", material("floor", (0.4, 0.4, 0.4), Roughness=0.6), size=12)
    brass = material("brass", (1, 1, 1), Metallic=1)
    paint(brass, "Base Color",
          lambda u, v: [0.95 + 0 * u, 0.55 + 0.35 * v, 0.2 + 0.6 * (u * 8 % 1 < 0.3)])
    paint(brass, "Roughness", lambda u, v: [0.15 + 0.35 * (v * 6 % 1 < 0.5)] * 3)
    add("uv_sphere", brass, location=(-0.7, 0, 0.6), radius=0.6)
    chipped = material("chipped", (0.2, 0.5, 0.7), Roughness=0.3)
    paint(chipped, "Metallic",
          lambda u, v: [1.0 * ((u * 12 % 1 < 0.5) != (v * 8 % 1 < 0.5))] * 3)
    add("cube", chipped, location=(0.8, 0, 0.45), size=0.9, rotation=(0, 0, 0.6))
    light("SPOT", 300, location=(2, -2, 3), rotation=(radians(43), 0, radians(45)))
    camera((0, -4.2, 2), 70, 0, 50)
    return 0.4, 0.4, 0.45


def render(scene: Any, file: Path) -> None:
    """With nothing clamped, blurred or cut short."""
    scene.render.engine = "CYCLES"
    settings = {"samples": 256, "use_denoising": False, "use_adaptive_sampling": False,
                "blur_glossy": 0, "sample_clamp_indirect": 0, "pixel_filter_type": "BOX"}
    bounces = {f"{kind}_bounces": 64 for kind in ("max", "diffuse", "glossy", "transmission")}
    for key, value in (settings | bounces).items():
        setattr(scene.cycles, key, value)
    scene.render.image_settings.file_format = "OPEN_EXR"
    scene.render.filepath = str(file)
    bpy.ops.render.render(write_still=True)


if __name__ == "__main__":
    folder = Path(sys.argv[-1]).resolve()
    for build in glass_of_water, room, matte_room, textured_metal:
        bpy.ops.wm.read_factory_settings(use_empty=True)
        sky, scene, name = build(), bpy.context.scene, build.__name__
        scene.world = bpy.data.worlds.new("sky")
        scene.world.color = sky
        scene.render.resolution_x, scene.render.resolution_y = SIZE
        if any(sky):
            (folder / f"{name}.toml").write_text(f"[sky]\nradiance = {list(sky)}\n")
        bpy.ops.export_scene.gltf(filepath=str(folder / f"{name}.glb"),
                                  export_cameras=True, export_lights=True)
        for surface in ("walls", "chest", "ball") if build is matte_room else ():
            make_lambertian(bpy.data.materials[surface])
        render(scene, folder / f"{name}_cycles.exr")
