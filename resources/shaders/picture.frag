#version 330 core

// A picture from an atlas. shape.x is the distance inside the crop line.
in vec2 uv;
in vec4 ink;
in vec4 shape;
out vec4 colour;

uniform sampler2D page;

void main()
{
    float kept = clamp(shape.x / max(fwidth(shape.x), 1e-6) + 0.5, 0.0, 1.0);
    // The bias favours the sharper of two mipmaps.
    colour = texture(page, uv, -0.6) * ink * kept;
}
