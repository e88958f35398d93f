using System;
using System.Collections.Generic;

namespace Groundwork.Tests
{
    internal static class Expect
    {
        public static void That(bool condition, string message = "The condition is false.")
        {
            if (!condition)
                throw new InvalidOperationException(message);
        }

        public static void Equal<T>(T expected, T actual) =>
            That(EqualityComparer<T>.Default.Equals(expected, actual), $"Expected {expected}, but got {actual}.");

        public static void Items<T>(IEnumerable<T> expected, IEnumerable<T> actual) =>
            Equal(string.Join(", ", expected), string.Join(", ", actual));

        public static void Near(double expected, double actual, double tolerance) => That(
            Math.Abs(expected - actual) <= tolerance, $"Expected {expected} within {tolerance}, but got {actual}.");

        public static T Throws<T>(Action action) where T : Exception
        {
            try
            {
                action();
            }
            catch (T thrown) when (thrown.GetType() == typeof(T))
            {
                return thrown;
            }
            throw new InvalidOperationException($"Expected {typeof(T).Name}, but nothing was thrown.");
        }

        public static Diagnostic Fails(Status status, Code code, Action action)
        {
            var thrown = Throws<GroundworkException>(action);
            Equal((status, code), (thrown.Status, thrown.Error.Code));
            return thrown.Error;
        }
    }
}
