#version 330 core

// A line with round ends. uv runs along and across it; shape is length, radius, dash period and
// dash phase.
in vec2 uv;
in vec4 ink;
in vec4 shape;
out vec4 colour;

void main()
{
    float pixel = length(vec2(dFdx(uv.x), dFdy(uv.x)));
    float fromAxis = length(vec2(uv.x - clamp(uv.x, 0.0, shape.x), uv.y));
    float cover = clamp((shape.y - fromAxis) / pixel + 0.5, 0.0, 1.0);
    if (shape.z > 0.0) {
        float fromDash = abs(fract((uv.x + abs(uv.y) - shape.w) / shape.z) - 0.5) * shape.z;
        cover *= clamp((0.17 * shape.z - fromDash) / pixel + 0.5, 0.0, 1.0);
        // Square ends, so that the dashes of two strokes do not overlap at their joint.
        cover *= step(0.0, uv.x) * step(uv.x, shape.x);
    }
    colour = ink * cover;
}
