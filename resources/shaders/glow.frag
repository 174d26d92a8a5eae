#version 330 core

// A soft spot. uv runs from -1 to 1.
in vec2 uv;
in vec4 ink;
out vec4 colour;

void main()
{
    float strength = max(1.0 - dot(uv, uv), 0.0);
    colour = ink * strength * strength * strength;
}
