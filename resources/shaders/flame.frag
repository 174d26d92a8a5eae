#version 330 core

// A jet. uv.x runs from 0 at the mouth to 1 at the end, and uv.y across from -1 to 1. shape is the
// width at the mouth, the width at the end, the strength of the shock bands, and the time.
in vec2 uv;
in vec4 ink;
in vec4 shape;
out vec4 colour;

float bell(float x)
{
    float inside = max(1.0 - x * x, 0.0);
    return inside * inside;
}

void main()
{
    float along = uv.x;
    float left = 1.0 - along;
    float time = shape.w;

    float width = mix(shape.x, shape.y, 1.0 - left * left);
    float across = uv.y / width;
    float streaks = sin(across * 9.0 + sin(along * 7.0 - time * 23.0)) * sin(along * 13.0 - time * 31.0);
    float veil = sqrt(bell(across)) * mix(1.0, bell(across), min(along * 5.0, 1.0));
    veil *= left * left * sqrt(shape.x / width) * (1.0 + 0.2 * streaks * min(along * 4.0, 1.0));

    float coreLength = 0.55 + 0.03 * sin(time * 47.0);
    float coreLeft = max(1.0 - along / coreLength, 0.0);
    float core = bell(uv.y / (shape.x * (0.25 + 0.65 * coreLeft))) * coreLeft * coreLeft;

    float diamond = abs(fract(along * 6.0) - 0.5) * 2.0 + abs(uv.y) / (shape.x * 0.6);
    float bands = shape.z * max(1.0 - diamond, 0.0) * left * left;

    float brightest = max(ink.r, max(ink.g, ink.b));
    vec3 hot = mix(ink.rgb, vec3(brightest), 0.65);
    colour = vec4(ink.rgb * veil * 0.95 + hot * (core * 0.8 + bands), 0.0);
}
