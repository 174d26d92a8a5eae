#version 330 core

layout(location = 0) in vec2 vertexPosition;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec4 vertexInk;
layout(location = 3) in vec4 vertexShape;

uniform mat4 projection;

out vec2 uv;
out vec4 ink;
out vec4 shape;

void main()
{
    uv = vertexUv;
    ink = vertexInk;
    shape = vertexShape;
    gl_Position = projection * vec4(vertexPosition, 0.0, 1.0);
}
